import { humanize } from '#shared/base/wording'
import { expect, test } from 'vitest'

test.each([
  ['max_health', 'Max health'],
  ['CurrentXPMultiplier', 'Current xp multiplier'],
  ['UIScale', 'Ui scale'],
  ['MetNPCs', 'Met npcs'],
  ['ItemIDs', 'Item ids'],
  ['bIsNew', 'Is new'],
  ['m_Health', 'Health'],
  ['m_16', 'M 16'],
])('%s reads "%s"', (identifier, words) => expect(humanize(identifier)).toBe(words))
