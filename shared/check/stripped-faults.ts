import type { ErrorObject } from 'ajv'
import type { StripRule } from '../formats/project/strip-rules'
import { pathOf, Pattern, type Match } from '../json/pattern'
import type { Path } from '../json/pointer'
import { isContainer } from '../json/value'
import type { Payload } from '../payload/payload'
import { schemaRegExp } from '../schema/dialects'
import { counterOf, isBlank } from '../strip/id-shapes'

const ZERO_GUIDS = ['0'.repeat(32), '00000000-0000-0000-0000-000000000000']

/**
 * Whether a schema error is only about what stripping wrote or took away. The team's schema describes a player's
 * save, and a preset may not hold the values that would satisfy it.
 */
export function isDueToStripping(payload: Payload, match: Match, error: ErrorObject): boolean {
  const { keyword, params, propertyName } = error
  const path = pathOf(match)
  const rulesAt = (place: Path): StripRule[] =>
    payload.game.settings.strip.filter(
      ({ paths, keys }) => !keys && paths.some((source) => new Pattern(source, true).covers(place)),
    )
  if (keyword === 'required')
    return rulesAt([...path, String(params.missingProperty)]).some(
      ({ mode, optional }) => mode === 'remove' && !optional,
    )
  const key = propertyName ?? (params.propertyName as string | undefined)
  if (key !== undefined) return counterOf(key) !== undefined
  if (keyword === 'type') return false
  const { value } = match
  const rules = rulesAt(path)
  if (isContainer(value)) return Object.keys(value).length === 0 && rules.some(({ mode }) => mode === 'reset')
  const text = payload.textOf(match)
  return rules.some((rule) => {
    if (rule.mode !== 'reset') return rule.mode === 'pseudonym' && counterOf(text) !== undefined
    if (rule.value !== undefined) return value === rule.value
    return value === false || (isBlank(text) && !(value === '' && wantsGuid(error)))
  })
}

/** A GUID is reset to zeros, so an empty one is somebody's mistake, and one that may fail the game's whole load. */
function wantsGuid({ parentSchema }: ErrorObject): boolean {
  const { format, pattern } = (parentSchema ?? {}) as { format?: string; pattern?: string }
  return format === 'uuid' || (!!pattern && ZERO_GUIDS.some((zeros) => schemaRegExp(pattern).test(zeros)))
}
