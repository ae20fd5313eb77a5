import { z } from 'zod'
import { pathPattern, scalar } from './fields'

const FRESH_VALUES = [
  'id',
  'unreal-time',
  'iso-time',
  'unix-seconds',
  'unix-milliseconds',
  'unix-microseconds',
  'unix-nanoseconds',
  'dotnet-ticks',
  'windows-filetime',
] as const

export const stripRuleSchema = z.looseObject({
  id: z.string().min(1).describe('What --strip and a card call this rule.'),
  label: z.string().optional(),
  reason: z.string().optional(),
  paths: z
    .array(pathPattern)
    .min(1)
    .describe('Matched ignoring key case. List the places of every save version.'),
  keys: z.boolean().optional().describe('Strip the keys at the paths, not their values.'),
  mode: z.enum(['reset', 'remove', 'pseudonym']),
  value: scalar
    .optional()
    .describe('What `reset` writes. The default is 0, false, "", or zeros in the shape of an id.'),
  optional: z.boolean().optional().describe('Applied only when chosen at capture.'),
  question: z
    .string()
    .optional()
    .describe('The open question that decides whether this optional rule stays. Answering removes this key.'),
  search: z
    .boolean()
    .optional()
    .meta({ default: true, description: 'Look for the value elsewhere in the save too.' }),
  fresh: z.enum(FRESH_VALUES).optional().describe('What an export writes here.'),
})

export type StripRule = z.infer<typeof stripRuleSchema>

/** The answer `keep` to a question: places that only look like identity or a clock time. */
export const keptPlacesSchema = z.looseObject({
  id: z.string().min(1).describe('The question that was answered.'),
  paths: z.array(pathPattern).min(1),
  keys: z.boolean().optional().describe('The keys at the paths are kept, not their values.'),
})

export type KeptPlaces = z.infer<typeof keptPlacesSchema>

/** Whether `id`, as typed after --strip or kept in a card, names this rule. */
export function isRuleNamed(rule: StripRule, id: string): boolean {
  return rule.id.toLowerCase() === id.toLowerCase()
}

/** The rules that a capture applies, given the ids of the optional ones that were chosen. */
export function appliedRules(rules: readonly StripRule[], chosen: readonly string[]): StripRule[] {
  return rules.filter((rule) => !rule.optional || chosen.some((id) => isRuleNamed(rule, id)))
}

/** A rule whose id is gone was renamed if a rule with a new id strips one of its paths. */
export function renamedRules(
  before: readonly StripRule[],
  after: readonly StripRule[],
): { from: StripRule; to: StripRule }[] {
  const onlyIn = (rules: readonly StripRule[], others: readonly StripRule[]): StripRule[] =>
    rules.filter(({ id }) => !others.some((other) => isRuleNamed(other, id)))
  const added = onlyIn(after, before)
  return onlyIn(before, after).flatMap((from) => {
    const to = added.find(({ paths }) => paths.some((path) => from.paths.includes(path)))
    return to ? { from, to } : []
  })
}

/** The ways in which games write a moment as one number. */
export const NUMERIC_CLOCKS = [
  { fresh: 'unix-seconds', unit: 'Unix seconds', perSecond: 1, secondsBefore1970: 0 },
  { fresh: 'unix-milliseconds', unit: 'Unix milliseconds', perSecond: 1e3, secondsBefore1970: 0 },
  { fresh: 'unix-microseconds', unit: 'Unix microseconds', perSecond: 1e6, secondsBefore1970: 0 },
  { fresh: 'unix-nanoseconds', unit: 'Unix nanoseconds', perSecond: 1e9, secondsBefore1970: 0 },
  { fresh: 'dotnet-ticks', unit: '.NET or Unreal ticks', perSecond: 1e7, secondsBefore1970: 62_135_596_800 },
  { fresh: 'windows-filetime', unit: 'Windows file time', perSecond: 1e7, secondsBefore1970: 11_644_473_600 },
] as const
