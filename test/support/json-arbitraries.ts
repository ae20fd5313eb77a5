import fc from 'fast-check'

const space = fc.constantFrom('', '', ' ', '\n  ', '\r\n\t')
const padded = (text: fc.Arbitrary<string>) => fc.tuple(space, text, space).map((parts) => parts.join(''))

const scalar = fc.oneof(
  fc.constantFrom('9007199254740993', '1.0', '-0.0', '1E+17', '0.10000000149011612', 'true', 'false', 'null'),
  fc.constantFrom(
    '"\\u0027"',
    '"\\\\"',
    '"a\\"]}"',
    '"\\ud83d"',
    '"Zoë 剣士 🐉"',
    '"{\\"inner\\": [1.0, \\"\\u0041\\"]}"',
  ),
  fc.string().map((text) => JSON.stringify(text)),
)
const key = fc.oneof(
  fc.constantFrom('__proto__', 'constructor', '2', '1', 'ItemID', 'a/b~c', 'a:b', ''),
  fc.string({ maxLength: 3 }),
)

const { container } = fc.letrec<{ value: string; container: string }>((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, scalar, tie('container')),
  container: fc.oneof(
    fc
      .tuple(fc.array(padded(tie('value')), { maxLength: 4 }), space)
      .map(([elements, gap]) => `[${elements.join(',') || gap}]`),
    fc
      .uniqueArray(fc.tuple(key, space, padded(tie('value'))), {
        maxLength: 4,
        selector: ([name]) => name.toLowerCase(),
      })
      .map(
        (fields) =>
          `{${fields.map(([name, gap, value]) => `${gap}${JSON.stringify(name)}${gap}:${value}`).join(',')}}`,
      ),
  ),
}))

/** Valid JSON with every spelling and spacing that a parse and print would lose. */
export const awkwardJson = padded(container)
