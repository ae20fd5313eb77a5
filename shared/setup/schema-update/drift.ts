import { listOf } from '../../base/wording'
import { toPointer } from '../../json/pointer'
import type { Payload } from '../../payload/payload'
import { saveVersionOf } from '../../payload/version'
import { rulesAbout } from '../questions/open-questions'
import { describedRecords, unknownKeysOf } from './records'
import { findRenames } from './renames'

/** A new build changes a few fields. More than this suggests a project that was made for another game's saves. */
const MOST_DRIFTED_FIELDS = 10

/** What to tell people before a stripped save is written that the project does not fully describe. */
export function driftNotes(stripped: Payload): string[] {
  const known = new Set(stripped.game.settings.strip)
  const paths = rulesAbout(stripped).flatMap((rule) => (known.has(rule) ? [] : rule.paths))
  const warning = `No rule strips ${listOf(paths)}, which may hold identity or a clock time. "preset-studio questions" asks about each.`
  return [...fieldNotes(stripped), ...(paths.length > 0 ? [warning] : [])]
}

/** A format can change while its version number does not. */
export function fieldNotes(payload: Payload): string[] {
  const { settings, shape } = payload.game
  const version = saveVersionOf(payload)
  if (version !== undefined && version !== settings.save.version?.current) return []
  const fields = describedRecords(shape, [payload.view]).flatMap((record) => {
    const { sure, doubtful } = findRenames(record)
    const guesses = [...doubtful.map(({ from, choices: [to] }) => ({ from, to })), ...sure]
    const oldNames = new Map(guesses.map(({ from, to }) => [to, from]))
    return unknownKeysOf(record).map(
      (key) =>
        toPointer([...record.steps, key]) +
        (oldNames.has(key) ? ` (perhaps ${oldNames.get(key)}, renamed)` : ''),
    )
  })
  if (fields.length === 0) return []
  const despite = version === undefined ? '' : `, although both have save version ${version}`
  const advice =
    fields.length > MOST_DRIFTED_FIELDS
      ? 'If the project is a sample, make a new one from your own saves: that also sets up the sheet. Otherwise a schema update adds them.'
      : 'A schema update adds them.'
  return [`This save's fields differ from the schema${despite}. New: ${listOf(fields)}. ${advice}`]
}
