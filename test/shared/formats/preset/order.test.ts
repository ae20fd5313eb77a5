import { nameProblem, suggestName } from '#shared/formats/preset/name'
import { compareMenuOrder, ordersForMove } from '#shared/formats/preset/order'
import fc from 'fast-check'
import { expect, it } from 'vitest'

it('moves a preset by changing one number', () => {
  const menu = ['A', 'B', 'C'].map((name, index) => ({ name, order: index * 10 }))
  expect([...ordersForMove(menu, 'C', 'B')]).toEqual([['C', 5]])
})

it('gives the wanted menu whatever numbers, ties and gaps it starts with', () => {
  const orders = fc.array(fc.option(fc.integer({ min: 0, max: 4 }), { nil: undefined }), {
    minLength: 1,
    maxLength: 7,
  })
  fc.assert(
    fc.property(orders, fc.nat(), fc.nat(), (numbers, from, to) => {
      const menu = numbers.map((order, index) => ({ name: `P${index}`, order })).sort(compareMenuOrder)
      const { name } = menu[from % menu.length]!
      const wanted = menu.map((preset) => preset.name).filter((other) => other !== name)
      const changed = ordersForMove(menu, name, wanted[to % menu.length])
      wanted.splice(to % menu.length, 0, name)
      const after = menu
        .map((preset) => ({ ...preset, order: changed.get(preset.name) ?? preset.order }))
        .sort(compareMenuOrder)
      expect(after.map((preset) => preset.name)).toEqual(wanted)
    }),
  )
})

it('suggests a valid, free name for any text', () => {
  expect(suggestName('Zoë the Bold', ['zoe_the_bold'])).toBe('Zoe_the_Bold_2')
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => nameProblem(suggestName(text, [])) === undefined),
  )
})
