import { unlessFailing } from '#shared/base/errors'
import { mergeTexts, type TextMerge } from '#shared/diff/merge/merge-text'
import { mapVersions, type Versions } from '#shared/diff/merge/versions'
import { redirected, redirectedIds } from '#shared/payload/catalog-ids'
import { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import type { Project } from '../project/project'
import { loadErrorFinder } from './error-finder'
import { migrated } from './transform'

/** Merges two people's edits of a payload. If one side was migrated meanwhile, the other's edits are migrated too. */
export async function mergePayloads(project: Project, texts: Versions<string>): Promise<TextMerge> {
  const errorsOf = await loadErrorFinder(project)
  const read = (text: string): Payload => Payload.read(text, project.game)
  return mergeTexts(texts, () => atOneVersion(project, mapVersions(texts, read)), errorsOf)
}

/** All three with one save version and one spelling of ids, as far as that can be done. */
export function atOneVersion(project: Project, payloads: Versions<Payload>): Versions<Payload> {
  const aligned = migratedAlike(project, payloads)
  // Where all three have the same old ids, as a locked preset does, the merge leaves them.
  const oldIds = mapVersions(aligned, (payload) =>
    [...new Set(redirectedIds(payload).map(({ match }) => payload.idOf(match)))].sort().join(),
  )
  return new Set(Object.values(oldIds)).size === 1 ? aligned : mapVersions(aligned, redirected)
}

function migratedAlike(project: Project, payloads: Versions<Payload>): Versions<Payload> {
  if (new Set(Object.values(mapVersions(payloads, saveVersionOf))).size === 1) return payloads
  return (
    unlessFailing(() => mapVersions(payloads, (payload) => migrated(project, payload).payload)) ?? payloads
  )
}
