import { diffPayloads, withIdsOf } from '#shared/diff/diff'
import { idOwners } from '#shared/diff/ids'
import { Merge } from '#shared/diff/merge/merge'
import type { Side, Versions } from '#shared/diff/merge/versions'
import { withPlayedVolatiles } from '#shared/diff/merge/volatile'
import type { Payload } from '#shared/payload/payload'

/**
 * The last capture of a preset that both sides recaptured: the one that they started from, with only the changes that
 * both made. Either character may be captured next. Were one side's gains in the base, a capture of the other side's
 * character would lack them, and the merge would take that for the game removing them.
 */
export function commonCapture({ base, ours, theirs }: Versions<Payload>): Payload {
  // A side that only migrated or reformatted the file has not recaptured.
  if (diffPayloads(base, ours).length === 0) return theirs
  if (diffPayloads(base, theirs).length === 0) return ours
  const merged = (payloads: Versions<Payload>, prefer: Side): Payload =>
    new Merge(payloads, { isFromGame: true }).resolve({}, prefer).payload
  // Measured from ours, theirs differs exactly where the two disagree. What it has beyond that, they agree on.
  const disputed = merged({ base: ours, ours: base, theirs }, 'theirs')
  const agreed = merged({ base: disputed, ours: base, theirs }, 'ours')
  // The payload keeps our play time, which must not look like a hand edit.
  return withPlayedVolatiles(hasLookAlike(agreed, { base, ours, theirs }) ? base : agreed, ours, ours)
}

/** Two like elements that the sides added under different ids pass for one here, but are two in the merged payload. */
function hasLookAlike(agreed: Payload, { base, ours, theirs }: Versions<Payload>): boolean {
  const comparable = withIdsOf(base, agreed)
  return idOwners(base.game).some((collection) =>
    [...comparable.elementsOf(collection).byKey.keys()].some((id) => {
      const holds = (payload: Payload): boolean => payload.elementsOf(collection).byKey.has(id)
      return !holds(base) && !(holds(ours) && holds(theirs))
    }),
  )
}
