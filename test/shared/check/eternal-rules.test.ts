import { describe, expect, it } from 'vitest'
import { PayloadChecker } from '#shared/check/payload-checker'
import { locatePayloadProblems } from '#shared/findings/locate'
import { eternalFile, eternalGame, gameWith } from '#test/support/game-model'

const checker = new PayloadChecker(eternalGame())
const KNIGHT = eternalFile('library/Ashen_Knight/payload.json')
const NOWHERE = 'ABCDEF00112233445566778899AABBCC'

type Save = ReturnType<typeof JSON.parse>
const item = (save: Save, itemId: string) => save.items.find((candidate: Save) => candidate.itemId === itemId)
const remnant = (save: Save) => item(save, 'Sword_Emberfall').stateModules[0]

function checkKnight(change: (save: Save) => unknown) {
  const save = JSON.parse(KNIGHT)
  change(save)
  return checker.check(JSON.stringify(save, null, 2))
}

const FAULTS: [string, string, RegExp, 'fixable' | 'by hand', (save: Save) => unknown][] = [
  [
    'a repeated item',
    'duplicate-id',
    /^Ashen Greathelm has the same id as another item/,
    'fixable',
    (save) => save.items.push(save.items[0]),
  ],
  [
    'a slot with no item',
    'dangling-reference',
    /^Head points at an item that is not in this save/,
    'fixable',
    (save) => save.items.shift(),
  ],
  [
    'a socket with no glyph',
    'dangling-reference',
    /^Basalt Plate › Socket 0 points at/,
    'fixable',
    (save) =>
      (save.items = save.items.filter(
        ({ instanceId }: Save) => instanceId !== save.stonePlates[0].sockets[0].glyphInstanceId,
      )),
  ],
  [
    'an item placed twice',
    'placed-twice',
    /^Garnet Ring is in two places at once/,
    'fixable',
    (save) => {
      const [slot] = save.inventorySlots
      save.items = save.items.filter(({ instanceId }: Save) => instanceId !== slot.instanceId)
      slot.instanceId = item(save, 'Ring_Garnet').instanceId
    },
  ],
  [
    'an item placed nowhere',
    'not-placed',
    /^Ashen Greathelm is not placed anywhere/,
    'fixable',
    (save) => save.equipmentSlots.shift(),
  ],
  [
    'an unknown item',
    'unknown-catalog-id',
    /^"Helm_Ashne" is not among the catalog's items/,
    'fixable',
    (save) => (save.items[0].itemId = 'Helm_Ashne'),
  ],
  [
    'an unknown modifier',
    'unknown-catalog-id',
    /^Ashen Greathelm.*"Prefix_Unheard_Of"/,
    'by hand',
    (save) => (save.items[0].modifiers.prefixes[0].modifierId = 'Prefix_Unheard_Of'),
  ],
  [
    'an unknown map node',
    'unknown-catalog-id',
    /"Atlantis" is not among the catalog's nodes/,
    'by hand',
    (save) => (save.worldMapProgress.currentNodeId = 'Atlantis'),
  ],
  [
    'an overlap',
    'grid-overlap',
    /^Warden's Longsword overlaps Bellringer's Maul in Inventory/,
    'fixable',
    (save) => (save.inventorySlots[1].topLeftIndex = 1),
  ],
  [
    'an overflow',
    'grid-out-of-bounds',
    /^Bellringer's Maul \(2×4\) reaches outside/,
    'fixable',
    (save) => (save.inventorySlots[0].topLeftIndex = 11),
  ],
  [
    'gear in the wrong slot',
    'wrong-slot',
    /^Ashen Greathelm does not fit in the Neck slot\. It goes in Head/,
    'by hand',
    (save) => {
      save.equipmentSlots[0].slotTag = save.equipmentSlots[1].slotTag
      save.equipmentSlots.splice(1, 1)
      save.items.splice(1, 1)
    },
  ],
  [
    'an oversized stack',
    'over-limit',
    /^Ashen Greathelm › .* is 2, but Ashen Greathelm allows at most 1/,
    'fixable',
    (save) => (save.items[0].stackCount = 2),
  ],
  [
    'a quest active and completed',
    'conflicting-state',
    /^Embers in the Hearth is both active and completed/,
    'fixable',
    (save) => save.questProgress.activeQuests.gameplayTags.push({ tagName: 'quest.embers' }),
  ],
  ...[{}, '', '{}', { JsonString: '' }, undefined].map((data): (typeof FAULTS)[number] => [
    `state of ${JSON.stringify(data)}`,
    'empty-state-module',
    /Remnant holds no state/,
    'by hand',
    (save) => (remnant(save).data = data),
  ]),
  [
    'a negative stack',
    'schema',
    /^Ashen Greathelm › .* must be at least 1, but is -1/,
    'by hand',
    (save) => (save.items[0].stackCount = -1),
  ],
  [
    'state that is cut short',
    'empty-state-module',
    /Remnant holds text that is not JSON/,
    'by hand',
    (save) => (save.items[0].stateModules = [{ structName: 'Remnant', data: '{"seed":1' }]),
  ],
  [
    'a place in the bag whose item is gone',
    'dangling-reference',
    /^Inventory place \d+ points at an item/,
    'fixable',
    (save) =>
      save.items.splice(
        save.items.findIndex((item) => item.instanceId === save.inventorySlots[0].instanceId),
        1,
      ),
  ],
  [
    'typed identity',
    'identity-present',
    /holds a player's identity/,
    'fixable',
    (save) => (save.accountId = NOWHERE),
  ],
  [
    'keys that differ in case',
    'duplicate-key',
    /has the field "ItemID" twice/,
    'by hand',
    (save) => (save.items[0].ItemID = 'Helm_Ashen'),
  ],
  [
    'a newer save',
    'unsupported-version',
    /save version 99/,
    'by hand',
    (save) => Object.assign(save, { saveVersion: 99, items: 5 }),
  ],
]

describe.each(FAULTS)('%s', (_, code, message, remedy, change) => {
  it(`is the one error ${code}, in the game's words, and is ${remedy === 'fixable' ? 'cured by its fix' : 'left to a person'}`, () => {
    const { payload, problems } = checkKnight(change)
    expect(problems.map((problem) => [problem.code, problem.severity])).toEqual([[code, 'error']])
    expect(problems[0]!.message).toMatch(message)
    expect(problems[0]!.message).not.toMatch(/[\da-f]{32}/i)
    const fix = problems[0]!.fix?.()
    expect(fix && checker.check(payload.edit(fix.patch).payload.text).problems).toEqual(
      remedy === 'fixable' ? [] : undefined,
    )
  })
})

it("reads keys in any case, and points at the file's own spelling", () => {
  const text = KNIGHT.replace(
    /"(\w)(\w*)":/g,
    (_, first, rest) => `"${first.toUpperCase()}${rest}":`,
  ).replace('"StackCount": 1', '"StackCount": 0')
  const { payload, problems } = checker.check(text)
  const [finding, ...others] = locatePayloadProblems(payload, problems)
  expect(others).toEqual([])
  expect(finding).toMatchObject({
    code: 'schema',
    path: '/Items/0/StackCount',
    subject: `items[instanceId=${JSON.parse(KNIGHT).items[0].instanceId}].stackCount`,
  })
  expect(text.split('\n')[finding!.line - 1]!.slice(finding!.column - 1)).toBe('0,')
})

it('finds a key that is repeated exactly, which JSON.parse hides', () => {
  expect(
    checker.check(KNIGHT.replace('"itemLevel": 27', '"itemLevel": 1, "itemLevel": 27')).problems,
  ).toMatchObject([{ code: 'duplicate-key', path: ['items', 0, 'itemLevel'] }])
})

it('applies rules inside a state module that is a string', () => {
  const { problems } = checkKnight(
    (save) =>
      (remnant(save).data = JSON.stringify({
        echoMods: [{ modifierId: 'Nothing_Like_It', tier: 1, value: 1 }],
      })),
  )
  expect(problems.map(({ code }) => code)).toEqual(['unknown-catalog-id'])
})

it('warns once of a field that the schema does not name', () => {
  const { problems } = checkKnight((save) => save.items.forEach((each: Save) => (each.Foo = 1)))
  expect(problems).toMatchObject([
    { code: 'unknown-field', severity: 'warning', message: expect.stringContaining('as do 29 others') },
  ])
})

it('warns once of a field that many named records gain', () => {
  const quest = { type: 'object', properties: { done: { type: 'boolean' } } }
  const warningsFor = (names: string[]) => {
    const each = (value: unknown) => Object.fromEntries(names.map((name) => [name, value]))
    const game = gameWith({}, { type: 'object', properties: each(quest) })
    return new PayloadChecker(game).check(JSON.stringify(each({ done: true, seen: true }))).problems
  }
  expect(warningsFor(['den', 'tower'])).toHaveLength(2)
  expect(warningsFor(['den', 'tower', 'tomb', 'forge'])).toMatchObject([
    { path: ['den', 'seen'], message: expect.stringContaining('as do 3 others') },
  ])
})

it('checks an older save for identity only', () => {
  const { problems } = checkKnight((save) =>
    Object.assign(save, { saveVersion: 1, items: 5, accountId: NOWHERE }),
  )
  expect(problems.map(({ code, severity }) => `${code} ${severity}`)).toEqual([
    'identity-present error',
    'outdated-version warning',
  ])
})

it('lets a project lower a code, but never one of the always-errors', () => {
  const lenient = new PayloadChecker(
    eternalGame({ severities: { schema: 'warning', 'identity-present': 'info' } }),
  )
  const { problems } = lenient.check(
    JSON.stringify({ ...JSON.parse(KNIGHT), accountId: NOWHERE, craftingResource: 'many' }),
  )
  expect(problems.map(({ severity }) => severity)).toEqual(['error', 'warning'])
})
