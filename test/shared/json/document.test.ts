import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { JsonDocument } from '#shared/json/document'
import { COMPACT_LAYOUT, layOut, STANDARD_LAYOUT } from '#shared/json/layout'
import type { JsonNode } from '#shared/json/node'
import { removeAll, setField, type Operation } from '#shared/json/patch'
import type { Path } from '#shared/json/pointer'
import { Payload } from '#shared/payload/payload'
import { gameWith } from '#test/support/game-model'
import { awkwardJson } from '#test/support/json-arbitraries'

const edited = (text: string, ...patch: Operation[]) => JsonDocument.parse(text).edit(patch).document.text

function pathsIn(node: JsonNode, path: Path = []): Path[] {
  return [
    path,
    ...(node.embedded ?? node).members.flatMap(({ key, node: child }, index) =>
      pathsIn(child, [...path, key ?? index]),
    ),
  ]
}

const gestures = fc.array(fc.tuple(fc.nat(), fc.nat(3), awkwardJson), { minLength: 1, maxLength: 5 })

/** Turns random numbers into an operation that is possible in `document`. */
function operationFor(document: JsonDocument, [place, kind, json]: [number, number, string]): Operation {
  const paths = pathsIn(document.root)
  const path = paths[place % paths.length]!
  const node = document.at(path)!
  if (kind === 0 && path.length > 0) return { op: 'remove', path }
  if (kind === 1 && typeof path.at(-1) === 'string')
    return { op: 'rename', path, key: `renamed ${paths.length} ${place}` }
  if (kind === 2 && node.isContainer)
    return {
      op: 'add',
      path: [...path, node.kind === 'array' ? place % (node.members.length + 1) : 'new'],
      json,
    }
  return { op: 'replace', path, json }
}

describe('any JSON', () => {
  it('prints as it was parsed, even with every container taken apart', () => {
    const rebuild = (node: JsonNode): JsonNode =>
      node.members.length > 0
        ? node.withMembers(node.members.map((member) => ({ ...member, node: rebuild(member.node) })))
        : node
    fc.assert(fc.property(awkwardJson, (text) => rebuild(JsonDocument.parse(text).root).text === text.trim()))
  })

  it('is laid out as JSON.stringify would, from any layout', () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.constantFrom('', '  ', '\t'), (value, indent) => {
        const text = ` ${JSON.stringify(value, null, indent)}\n`
        expect(layOut(text, STANDARD_LAYOUT)).toBe(JSON.stringify(value, null, 2))
        expect(layOut(text, COMPACT_LAYOUT)).toBe(JSON.stringify(value))
      }),
    )
  })

  it('keeps every token when laid out afresh', () => {
    const tokensOf = (text: string) => text.match(/"(?:[^"\\]|\\.)*"|[{}[\],:]|[^\s{}[\],:]+/g)
    fc.assert(
      fc.property(
        awkwardJson,
        (text) => void expect(tokensOf(layOut(text, STANDARD_LAYOUT))).toEqual(tokensOf(text)),
      ),
    )
  })

  it('returns to the same bytes after patches and their inverses, and its view follows each step', () => {
    const game = gameWith({ save: { embeddedJson: ['/**'] } })
    fc.assert(
      fc.property(awkwardJson, gestures, (text, steps) => {
        let payload = Payload.read(text, game)
        const apply = (patch: readonly Operation[]) => {
          const result = payload.edit(patch)
          payload = result.payload
          expect(payload.view).toEqual(Payload.read(payload.text, game).view)
          return result.inverse
        }
        steps
          .map((step) => apply([operationFor(payload.document, step)]))
          .reverse()
          .forEach(apply)
        expect(payload.text).toBe(text)
      }),
    )
  })

  it('takes a patch of many operations as it takes them one by one, and undoes it whole', () => {
    fc.assert(
      fc.property(awkwardJson, gestures, gestures, (text, some, more) => {
        let stepwise = JsonDocument.parse(text)
        const patch = [...some, ...more].map((step) => {
          const operation = operationFor(stepwise, step)
          stepwise = stepwise.edit([operation]).document
          return operation
        })
        const { document, inverse } = JsonDocument.parse(text).edit(patch)
        expect(document.text).toBe(stepwise.text)
        expect(document.edit(inverse).document.text).toBe(text)
      }),
    )
  })

  it('locates each value at its own text', () => {
    fc.assert(
      fc.property(awkwardJson, (text) => {
        const document = JsonDocument.parse(text)
        for (const path of pathsIn(document.root)) {
          const { start, end } = document.locate(path)
          expect(
            path.map((_, depth) => document.at(path.slice(0, depth + 1))!.text).concat(text.trim()),
          ).toContain(text.slice(start, end))
        }
      }),
    )
  })
})

describe('an edit', () => {
  it('changes only the edited text', () => {
    const text = '{\r\n\t"seed": 9007199254740993,\r\n\t"2": 1.0, "1": -0.0,\r\n\t"name": "a\\u0027"\r\n}'
    expect(edited(text, setField(['1'], 5))).toBe(text.replace('-0.0', '5'))
  })

  it("lays new values out in the file's own style", () => {
    expect(edited('{\r\n\t"list": []\r\n}', { op: 'add', path: ['list', '-'], json: '{"n":1.0}' })).toBe(
      '{\r\n\t"list": [\r\n\t\t{\r\n\t\t\t"n": 1.0\r\n\t\t}\r\n\t]\r\n}',
    )
    expect(edited('{"a":1}', setField(['b'], [2]))).toBe('{"a":1,"b":[2]}')
  })

  it('continues into a string that holds JSON, and keeps its other escapes', () => {
    expect(edited('{"data":"{\\"n\\":1,\\"s\\":\\"\\u0027\\"}"}', setField(['data', 'n'], 2))).toBe(
      '{"data":"{\\"n\\":2,\\"s\\":\\"\\u0027\\"}"}',
    )
  })

  it("keeps a key's own spelling where case is ignored", () => {
    expect(JsonDocument.parse('{"ItemID":"a"}', true).edit([setField(['itemId'], 'b')]).document.text).toBe(
      '{"ItemID":"b"}',
    )
  })

  it('removes several elements of one list', () => {
    expect(edited('[0,1,2,3]', ...removeAll([[1], [3], [1]]))).toBe('[0,2]')
  })

  it('refuses a missing place and text that is not JSON', () => {
    expect(() => edited('{}', { op: 'remove', path: ['a'] })).toThrow('There is nothing at /a')
    expect(() => edited('{}', { op: 'add', path: ['a'], json: '1,"b":2' })).toThrow('line 1')
  })

  it('treats __proto__ as data', () => {
    const { payload } = Payload.read('{"__proto__":{"a":1}}', gameWith()).edit([
      setField(['__proto__', 'polluted'], true),
    ])
    expect(payload.text).toBe('{"__proto__":{"a":1,"polluted":true}}')
    expect(Object.keys(payload.view!)).toEqual(['__proto__'])
    expect({}).not.toHaveProperty('polluted')
  })
})
