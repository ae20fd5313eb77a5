import { expect, test } from 'vitest'
import { PayloadChecker } from '#shared/check/payload-checker'
import {
  carry,
  cellOf,
  changed,
  guid,
  itemOf,
  KNIGHT,
  loseRemnant,
  setItem,
  slotOf,
  wear,
  type Action,
} from '#test/support/characters'
import { eternal } from '#test/support/game-model'
import { sampleProject } from '#test/support/project'

const checker = new PayloadChecker(eternal)
const FREE_CELL = 8
const sword = (save: unknown) => itemOf(save, 'Sword_Emberfall')

test('the sample project passes a strict check, with its one expected problem', async () => {
  const { status, json } = await sampleProject().run('check', '--strict', '--json')
  expect(status).toBe(0)
  expect(json.findings).toMatchObject([
    { preset: 'QA_Duplicate_Item', code: 'duplicate-id', severity: 'info' },
  ])
})

test.each<[string, Action, string[]]>([
  ['nothing wrong', carry('Potion_Mana', 1, FREE_CELL), []],
  ['a repeated instance id', (save) => save.items.push(sword(save)), ['duplicate-id']],
  [
    'a slot that points at no item',
    (save) => save.items.splice(save.items.indexOf(sword(save)), 1),
    ['dangling-reference'],
  ],
  [
    'a socket that points at no item',
    (save) => save.stonePlates[0].sockets.push({ socketIndex: 3, glyphInstanceId: guid(1) }),
    ['dangling-reference'],
  ],
  [
    'an item placed twice',
    (save) =>
      save.inventorySlots.push({ instanceId: slotOf(save, 'Slot.Neck').instanceId, topLeftIndex: FREE_CELL }),
    ['placed-twice'],
  ],
  ['an item placed nowhere', (save) => save.inventorySlots.pop(), ['not-placed']],
  ['an unknown item', carry('Potion_Unheard_Of', 1, FREE_CELL), ['unknown-catalog-id']],
  [
    'an unknown modifier',
    (save) => (sword(save).modifiers.suffixes[0].modifierId = 'Suffix_None'),
    ['unknown-catalog-id'],
  ],
  [
    'an unknown Echo modifier',
    (save) => (sword(save).stateModules[0].data.echoMods[0].modifierId = 'Echo_None'),
    ['unknown-catalog-id'],
  ],
  [
    'an unknown map node',
    (save) => (save.worldMapProgress.currentNodeId = 'Atlantis'),
    ['unknown-catalog-id'],
  ],
  ['an overlap', carry('Potion_Mana', 1, 13), ['grid-overlap']],
  ['an overflow', (save) => (cellOf(save, 'Helm_Iron').topLeftIndex = 66), ['grid-out-of-bounds']],
  ['gear in the wrong slot', wear('Slot.Head', 'Boots_Worn', 1), ['wrong-slot']],
  [
    'a socket that the plate lacks',
    (save) => (save.stonePlates[1].sockets[0].socketIndex = 2),
    ['over-limit'],
  ],
  ['an oversized stack', setItem('Potion_Health', { stackCount: 21 }), ['over-limit']],
  [
    'a quest both active and completed',
    (save) => save.questProgress.completedQuests.gameplayTags.push({ tagName: 'quest.ferry' }),
    ['conflicting-state'],
  ],
  ['a state module whose data is ""', loseRemnant, ['empty-state-module']],
  [
    'a state module whose data is {}',
    (save) => (sword(save).stateModules[0].data = {}),
    ['empty-state-module'],
  ],
  ['an empty list for no modifiers', (save) => (sword(save).modifiers = []), []],
  ['modifiers in a list', (save) => (sword(save).modifiers = ['Sharp']), ['schema']],
])('its rules on %s', (_, action, codes) => {
  const { problems } = checker.check(changed(KNIGHT, action))
  expect(problems.map(({ code, severity }) => [code, severity])).toEqual(codes.map((code) => [code, 'error']))
})

test('the catalog refers only to itself, and every map link runs both ways', () => {
  const { catalog } = eternal
  const references = [
    ['items', 'rarity', 'rarities'],
    ['items', 'slots', 'slots'],
    ['nodes', 'domain', 'domains'],
    ['quests', 'node', 'nodes'],
    ['compendium', 'domain', 'domains'],
  ] as const
  for (const [table, field, target] of references) {
    const ids = catalog.entries(table).flatMap((entry) => entry[field] ?? [])
    expect(ids.filter((id) => !catalog.find(target, id))).toEqual([])
  }
  for (const { id, links } of catalog.entries('nodes')) {
    for (const link of links as string[]) expect(catalog.find('nodes', link)?.links).toContain(id)
  }
})
