import { truncate } from '../base/wording'
import type { Problem } from '../findings/finding'
import { pathOf } from '../json/pattern'
import { startsWith, type Path } from '../json/pointer'
import { idPatch, redirectedIds } from '../payload/catalog-ids'
import type { Payload } from '../payload/payload'

export const RENAMED_ID = 'renamed-id'

/** Runs `check` as if the payload had the catalog's new ids, and adds a note for each old one. */
export function throughRedirects(payload: Payload, check: (payload: Payload) => Problem[]): Problem[] {
  const changes = redirectedIds(payload)
  if (changes.length === 0) return check(payload)
  const patch = idPatch(payload, changes)
  const renames = patch.flatMap((operation) => (operation.op === 'rename' ? [operation] : [])).reverse()
  const asStored = (path: Path): Path =>
    renames.reduce(
      (steps, { path: old, key }) =>
        startsWith(steps, [...old.slice(0, -1), key]) ? [...old, ...steps.slice(old.length)] : steps,
      path,
    )
  const problems = check(payload.edit(patch).payload).map((problem) => {
    const path = asStored(problem.path)
    // Its fix would be for a key that the file does not have yet.
    return path === problem.path ? problem : { ...problem, path, fix: undefined }
  })
  const notes = changes.map((change): Problem => {
    const [from, to] = [payload.textOf(change.match), String(change.to)].map((id) => truncate(id))
    return {
      code: RENAMED_ID,
      severity: 'info',
      path: pathOf(change.match),
      message: `"${from}" was renamed to "${to}". The preset is cooked with the old id, which the game must still read.`,
      fix() {
        const own = idPatch(payload, [change])
        return own.length > 0 ? { title: `Change to ${to}`, patch: own } : undefined
      },
    }
  })
  return [...problems, ...notes]
}
