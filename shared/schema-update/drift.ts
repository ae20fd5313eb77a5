import { toPointer } from '../json/pointer'
import type { Payload } from '../payload/payload'
import { saveVersionOf } from '../payload/version'
import { listOf } from '../wording'
import { describedRecords, strangersOf } from './records'
import { findRename } from './renames'

/** What to tell people before a save is written whose format has changed while its version has not. */
export function driftNotes(payload: Payload): string[] {
  const { settings, shape } = payload.game
  const version = saveVersionOf(payload)
  if (version !== undefined && version !== settings.save.version?.current) return []
  const fields = describedRecords(shape, [payload.view]).flatMap((record) => {
    const rename = findRename(record, () => true)
    return strangersOf(record).map(
      (key) =>
        toPointer([...record.steps, key]) + (key === rename?.to ? ` (perhaps ${rename.from}, renamed)` : ''),
    )
  })
  if (fields.length === 0) return []
  const despite = version === undefined ? '' : `, although both have save version ${version}`
  return [
    `This save's fields differ from the schema${despite}. New: ${listOf(fields)}. ` +
      'A schema update adds them, and proposes strip rules for any that hold identity.',
  ]
}
