import { expect, test } from 'vitest'
import { strippedLines } from '../../../electron/cli/change-lines'

test('a rule that strips hundreds of places does not bury the others', () => {
  const reset = (rule: string, place: string) => ({ rule, place, path: '', action: 'reset' as const })
  const times = Array.from({ length: 500 }, (_, index) => reset('time', `Item ${index} › Time`))
  expect(strippedLines([reset('name', 'Name'), ...times, reset('name', 'Nickname')])).toEqual([
    'Stripped',
    '  Name: reset',
    '  Item 0 › Time: reset',
    '    and 499 more places by the rule "time" (--json lists them)',
    '  Nickname: reset',
  ])
})
