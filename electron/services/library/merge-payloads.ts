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
  const align = (payloads: Versions<Payload>): Versions<Payload> =>
    saveVersionOf(payloads.ours) === saveVersionOf(payloads.theirs)
      ? payloads
      : (unlessFailing(() => mapVersions(payloads, (payload) => migrated(project, payload).payload)) ??
        payloads)
  return mergeTexts(texts, () => align(mapVersions(texts, read)), checkerOf(game).errorsOf)
}
