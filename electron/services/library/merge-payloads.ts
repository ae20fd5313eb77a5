import { unlessFailing } from '#shared/base/errors'
import { mergeTexts, type TextMerge } from '#shared/diff/merge/merge-text'
import { mapVersions, type Versions } from '#shared/diff/merge/versions'
import { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import type { Project } from '../project/project'
import { migrated } from './transform'

/** Merges two people's edits of a payload. If one side was migrated meanwhile, the other's edits are migrated too. */
export async function mergePayloads(project: Project, texts: Versions<string>): Promise<TextMerge> {
  const { game } = project
  const { checkerOf } = await import('#shared/check/payload-checker')
  const read = (text: string): Payload => Payload.read(text, game)
  return mergeTexts(texts, () => atOneVersion(project, mapVersions(texts, read)), checkerOf(game).errorsOf)
}

/** All three migrated where their save versions differ, or as they are if that cannot be done. */
export function atOneVersion(project: Project, payloads: Versions<Payload>): Versions<Payload> {
  if (new Set(Object.values(mapVersions(payloads, saveVersionOf))).size === 1) return payloads
  return (
    unlessFailing(() => mapVersions(payloads, (payload) => migrated(project, payload).payload)) ?? payloads
  )
}
