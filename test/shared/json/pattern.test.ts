import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Pattern, rootMatch } from '#shared/json/pattern'
import { awkwardJson } from '#test/support/json-arbitraries'

const step = fc.constantFrom('*', '**', '0', '1', 'itemid', 'ItemID', '__proto__', 'constructor', '')

it('`some` tests the very values that `select` gives', () => {
  fc.assert(
    fc.property(awkwardJson, fc.array(step, { maxLength: 3 }), fc.boolean(), (text, steps, ignoreCase) => {
      const value = JSON.parse(text)
      const pattern = new Pattern(steps.map((name) => `/${name}`).join(''), ignoreCase)
      const tested: string[] = []
      expect(pattern.some(value, (found) => tested.push(JSON.stringify(found)) < 0)).toBe(false)
      const selected = pattern.select(rootMatch(value)).map((match) => JSON.stringify(match.value))
      expect(tested.sort()).toEqual(selected.sort())
      expect(pattern.some(value, () => true)).toBe(selected.length > 0)
    }),
  )
})
