import { EMPTY_CATALOG } from '#shared/formats/project/catalog'
import { GameModel } from '#shared/formats/project/game-model'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { JsonDocument } from '#shared/json/document'
import { migrate } from '#shared/operations/migration/migrate'
import { Payload } from '#shared/payload/payload'
import { describe, expect, it } from 'vitest'

function upgrade(save: string, migrations: string, current = 2) {
  const text = `{"formatVersion":1,"name":"Test","ignoreCase":true,"migrations":${migrations},
    "save":{"version":{"path":"/v","current":${current}},"embeddedJson":["/state"]}}`
  const game = new GameModel({ settings: parseSettings(text), schema: {}, catalog: EMPTY_CATALOG })
  return migrate(Payload.read(save, game), JsonDocument.parse(text).at(['migrations'])).payload.text
}

const withStep = (fields: string, step: string) =>
  upgrade(`{"v":1,${fields}}`, `[{"from":1,"to":2,"steps":[${step}]}]`)

describe('steps', () => {
  it.each([
    ['"a":[{},{"n":5}]', '{"op":"add","path":"/a/*/n","value":1.0}', '"a":[{"n":1.0},{"n":5}]'],
    ['"a":1', '{"op":"add","path":"/b/c","value":9007199254740993}', '"a":1,"b":{"c":9007199254740993}'],
    ['"Old":-0.0,"z":1', '{"op":"rename","path":"/old","to":"new"}', '"new":-0.0,"z":1'],
    [
      '"a":[{"x":1.50},{"x":2}]',
      '{"op":"move","path":"/a/*/x","to":"/a/*/at/x"}',
      '"a":[{"at":{"x":1.50}},{"at":{"x":2}}]',
    ],
    ['"hp":7', '{"op":"move","path":"/hp","to":"/hp/now"}', '"hp":{"now":7}'],
    ['"a":[{"x":1,"y":2}]', '{"op":"remove","path":"/a/*/x"}', '"a":[{"y":2}]'],
    [
      '"a":["AXE","Bow",3]',
      '{"op":"remap","path":"/a/*","values":{"Axe":"Hatchet","3":4}}',
      '"a":["Hatchet","Bow",4]',
    ],
    [
      '"a":{"Axe":1}',
      '{"op":"remap","path":"/a/*","keys":true,"values":{"Axe":"Hatchet"}}',
      '"a":{"Hatchet":1}',
    ],
    ['"state":"{\\"a\\":1}"', '{"op":"rename","path":"/state/a","to":"b"}', '"state":"{\\"b\\":1}"'],
    ['"a":1', '{"op":"rename","path":"/absent","to":"b"}', '"a":1'],
  ])('%s with %s', (before, step, after) => {
    expect(withStep(before, step)).toBe(`{"v":2,${after}}`)
  })

  it.each(['{"op":"rename","path":"/a","to":"b"}', '{"op":"move","path":"/a","to":"/b/c"}'])(
    '%s overwrites nothing',
    (step) => {
      expect(() => withStep('"a":1,"b":2', step)).toThrow(/another value is in the way/)
    },
  )
})

describe('the chain', () => {
  const chain = `[{"from":1,"to":2,"steps":[{"op":"rename","path":"/a","to":"b"}]},
    {"from":2,"to":5,"steps":[{"op":"rename","path":"/b","to":"c"}]}]`

  it("runs in order, from the save's own version", () => {
    expect(upgrade('{"v":1,"a":0}', chain, 5)).toBe('{"v":5,"c":0}')
    expect(upgrade('{"v":"2","a":0}', chain, 5)).toBe('{"v":"5","a":0}')
  })

  it('refuses a newer save, and one that no migration starts from', () => {
    expect(() => upgrade('{"v":99}', chain, 5)).toThrow(
      expect.objectContaining({ code: 'unsupported-version' }),
    )
    expect(() => upgrade('{"v":3}', chain, 5)).toThrow('no migration from save version 3')
    expect(() => upgrade('{"v":1}', chain, 6)).toThrow('no migration from save version 5')
  })

  it('refuses a migration that is not appended at the end, with its position', () => {
    expect(() => upgrade('{}', '[{"from":2,"to":3,"steps":[]},\n{"from":1,"to":2,"steps":[]}]')).toThrow(
      /migrations\/1\/from must be 3.*line 2, column 9/,
    )
  })
})
