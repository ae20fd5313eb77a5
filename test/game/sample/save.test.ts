import { readdirSync, readFileSync } from 'node:fs'
import { EOL } from 'node:os'
import { expect, test } from 'vitest'
import { buildSave } from '../../../game/sample/save/build'
import { restoreCharacter } from '../../../game/sample/save/restore'
import { asFloat, toUnrealJson } from '../../../game/sample/save/unreal-json'

const LIBRARY = new URL('../../../presets/eternal/library/', import.meta.url)
const BROKEN_ON_PURPOSE = 'QA_Duplicate_Item'
const NOBODY = { accountId: '0'.repeat(32), characterId: '0'.repeat(32) }

const payloadOf = (name: string) => readFileSync(new URL(`${name}/payload.json`, LIBRARY), 'utf8')
const roundTrip = (save: string, options = {}) => buildSave(restoreCharacter(save, options), NOBODY)
const tokens = (save: string) => save.replace(/"(playTimeSeconds|saveTimestamp)": .*|\s/g, '')
const guid = (digit: number) => String(digit).repeat(32)

test.each(readdirSync(LIBRARY).filter((name) => name !== BROKEN_ON_PURPOSE))(
  '%s survives restore and capture token for token',
  (name) => {
    expect(tokens(roundTrip(payloadOf(name)))).toBe(tokens(payloadOf(name)))
  },
)

test('of two items with one id, the second is dropped', () => {
  const { items } = JSON.parse(payloadOf(BROKEN_ON_PURPOSE))
  expect(JSON.parse(roundTrip(payloadOf(BROKEN_ON_PURPOSE))).items).toEqual(items.slice(0, -1))
})

test('restoring goes through the registry and the containers', () => {
  const save = JSON.stringify({
    Unknown: 1,
    Items: [
      { InstanceId: guid(1), ItemID: 'potion_health', StackCount: 999 },
      { InstanceId: guid(2), ItemID: 'Not_In_The_Registry' },
      { InstanceId: guid(3), ItemID: 'Ring_Copper' },
      { InstanceId: guid(4), ItemID: 'Ring_Garnet' },
    ],
    InventorySlots: [1, 2].map((digit) => ({ InstanceId: guid(digit), TopLeftIndex: 0 })),
    EquipmentSlots: [{ InstanceId: guid(3), SlotTag: { TagName: 'Slot.Head' } }],
  })
  const restored = JSON.parse(roundTrip(save))
  expect(restored).not.toHaveProperty('Unknown')
  expect(restored).toMatchObject({
    items: [{ itemId: 'Potion_Health', stackCount: 20 }, { itemId: 'Ring_Copper' }],
    inventorySlots: [{ topLeftIndex: 0 }, { instanceId: guid(3), topLeftIndex: 1 }],
    equipmentSlots: [],
  })
})

test('state modules keep what the game does not know, and an empty one silently takes defaults', () => {
  const modules = String.raw`{"structName":"Mod","data":{"Big":18446744073709551615,"One":1.0}},{"structName":"Text","data":"{\"n\":9007199254740993}"}`
  const save = `{"items":[{"instanceId":"${guid(1)}","itemId":"Whetstone","stateModules":[${modules},{"structName":"Durability","data":""}]}],"inventorySlots":[{"instanceId":"${guid(1)}"}]}`
  expect(tokens(roundTrip(save))).toContain(
    `${modules},{"structName":"Durability","data":{"current":100,"maximum":100}}`,
  )
  expect(roundTrip(save, { droppedModule: 'mod' })).not.toContain('"Big"')
})

test.each([
  ['[]', /not an object/],
  ['{"items":{}}', /items is not a list/],
  ['{"items":[{"instanceId":""}]}', /instanceId is not 32 hex digits/],
])('%s fails the whole load', (save, message) => {
  expect(() => restoreCharacter(save)).toThrow(message)
})

test("writes Unreal's layout and numbers", () => {
  const expected = [
    '{',
    '\t"items": [',
    '\t\t{',
    '\t\t\t"none":',
    '\t\t\t{',
    '\t\t\t},',
    '\t\t\t"empty": []',
    '\t\t}',
    '\t],',
  ]
  expected.push(
    '\t"float": 0.10000000149011612,',
    '\t"double": 0.10000000000000001,',
    '\t"whole": 100,',
    '\t"huge": 1e+20',
    '}',
  )
  expect(
    toUnrealJson({
      items: [{ none: {}, empty: [] }],
      float: asFloat(0.1),
      double: 0.1,
      whole: 100,
      huge: 1e20,
    }),
  ).toBe(expected.join(EOL))
})
