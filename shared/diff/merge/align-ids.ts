import type { Collection } from '../../formats/project/game-model'
import type { Payload } from '../../payload/payload'
import { idOwners, renameIds, writtenId } from '../ids'
import { pairIds } from '../pairing'
import { mapVersions, VERSIONS, type Side, type Versions } from './versions'

/**
 * Gives each element one id in all three versions. An id merges like any other value: where they regenerated it,
 * theirs is taken, which also keeps the result in step with the base of the next merge.
 */
export function alignIds(payloads: Versions<Payload>): Versions<Payload> {
  return idOwners(payloads.ours.game).reduce(alignCollection, payloads)
}

function alignCollection(payloads: Versions<Payload>, collection: Collection): Versions<Payload> {
  const newIds = (side: Side, reserved: (id: string) => boolean): Map<string, string> =>
    pairIds(payloads.base, payloads[side], collection, { cautious: true, isReserved: reserved })
  const inOurs = newIds('ours', () => false)
  const renamedInOurs = new Set(inOurs.values())
  // An id that both sides added belongs to a new element, so it cannot be the regenerated id of an old one.
  const inTheirs = newIds(
    'theirs',
    (id) => payloads.ours.elementsOf(collection).byKey.has(id) && !renamedInOurs.has(id),
  )

  const renames = mapVersions(payloads, () => new Map<string, string>())
  const takenByTheirs = new Set(inTheirs.values())
  for (const id of new Set([...inOurs.keys(), ...inTheirs.keys()])) {
    const ids = { base: id, ours: inOurs.get(id) ?? id, theirs: inTheirs.get(id) ?? id }
    const side = inTheirs.has(id) ? 'theirs' : 'ours'
    if (
      side === 'ours' &&
      payloads.theirs.elementsOf(collection).byKey.has(ids.ours) &&
      !takenByTheirs.has(ids.ours)
    )
      continue
    const final = writtenId(payloads[side], collection, ids[side])
    for (const version of VERSIONS) if (ids[version] !== ids[side]) renames[version].set(ids[version], final)
  }
  return mapVersions(payloads, (payload, version) => renameIds(payload, collection, renames[version]))
}
