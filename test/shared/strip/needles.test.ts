import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Needles } from '#shared/strip/needles'

it('finds what a regular expression of the same needles finds', () => {
  const text = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'A', 'q', '1', 'é', 'É'), minLength, maxLength })
  fc.assert(
    fc.property(fc.array(text(1, 8), { minLength: 1 }), text(0, 60), (needles, haystack) => {
      const match = new RegExp([...needles].sort((a, b) => b.length - a.length).join('|'), 'i').exec(haystack)
      expect(new Needles(needles).next(haystack)).toEqual(
        match ? { needle: match[0].toLowerCase(), start: match.index } : undefined,
      )
    }),
    { numRuns: 1000 },
  )
})
