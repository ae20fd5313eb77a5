import { MultiSearch } from '#shared/strip/multi-search'
import fc from 'fast-check'
import { expect, it } from 'vitest'

it('finds what a regular expression of the same terms finds', () => {
  const text = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'A', 'q', '1', 'é', 'É'), minLength, maxLength })
  fc.assert(
    fc.property(fc.array(text(1, 8), { minLength: 1 }), text(0, 60), (terms, haystack) => {
      const match = new RegExp([...terms].sort((a, b) => b.length - a.length).join('|'), 'i').exec(haystack)
      expect(new MultiSearch(terms).next(haystack)).toEqual(
        match ? { term: match[0].toLowerCase(), start: match.index } : undefined,
      )
    }),
    { numRuns: 1000 },
  )
})
