import { humanize } from '#shared/base/wording'
import { expect, test } from 'vitest'

test.each([
  ['max_health', 'Max health'],
  ['CurrentXPMultiplier', 'Current xp multiplier'],
  ['UIScale', 'Ui scale'],
  ['MetNPCs', 'Met npcs'],
  ['ItemIDs', 'Item ids'],
])('%s reads "%s"', (identifier, words) => expect(humanize(identifier)).toBe(words))
