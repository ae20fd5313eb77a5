import { readTypedNumber } from '#shared/json/typed-number'
import { expect, test } from 'vitest'

test.each([
  ['25,000', true, '25000'],
  ['0,9', false, '0.9'],
  ['0,125', false, '0.125'],
  ['-1,5', false, '-1.5'],
  ['1234,567', false, '1234.567'],
  ['1.250', false, '1.250'],
  ['1,234,567', false, '1234567'],
  ['1.234.567', true, '1234567'],
  ['1.234,50', false, '1234.50'],
  ['1,234.50', false, '1234.50'],
  ['25\u202f000', false, '25000'],
  ["9'007'199'254'740'993", true, '9007199254740993'],
  ['12.', true, '12'],
  ['−3', true, '-3'],
])('%s (whole: %s) is %s', (typed, isWhole, token) => {
  expect(readTypedNumber(typed, isWhole)).toEqual({ token })
})

test.each([
  ['25,000', false, 'could mean 25000 or 25'],
  ['25.000', true, 'could mean 25000 or 25'],
  [' ', true, 'empty'],
  ['25k', true, 'not a number'],
  ['1,23,4', false, 'not a number'],
  ['1,234,5', false, 'not a number'],
  ['1 2', true, 'not a number'],
  ['0x10', true, 'not a number'],
])('%s (whole: %s) is refused: %s', (typed, isWhole, doubt) => {
  expect(readTypedNumber(typed, isWhole)).toEqual({ doubt: expect.stringContaining(doubt) })
})
