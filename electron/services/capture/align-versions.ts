import { StudioError, unlessFailing } from '#shared/base/errors'
import { versionProblem } from '#shared/check/version-problem'
import type { Payload } from '#shared/payload/payload'
import { haveSameVersion, saveVersionOf } from '#shared/payload/version'
import { migrated } from '../library/transform'
import type { Project } from '../project/project'

interface Sides {
  edited: Payload
  captured: Payload
}

/**
 * Migrates whichever side of a recapture is behind. Merged as they are, the game's version number would land on
 * unmigrated edits, or an old save would turn the preset's rules off. With `replace`, the edits need not follow.
 */
export function alignVersions(
  project: Project,
  name: string,
  { edited, captured }: Sides,
  replace: boolean,
): Sides & { notes: string[] } {
  const tooNew = versionProblem(captured)
  if (tooNew?.code === 'unsupported-version' && versionProblem(edited)?.code !== tooNew.code)
    throw new StudioError('unsupported-version', `${name} was not recaptured. ${tooNew.message}`)
  if (haveSameVersion(edited, captured)) return { edited, captured, notes: [] }

  const notes: string[] = []
  const upgrade = (payload: Payload, what: string): Payload => {
    try {
      const upgraded = migrated(project, payload).payload
      if (upgraded !== payload)
        notes.push(
          `${what} is first migrated from save version ${saveVersionOf(payload)} to ${saveVersionOf(upgraded)}.`,
        )
      return upgraded
    } catch (error) {
      if (!(error instanceof StudioError)) throw error
      const facts = `it has save version ${saveVersionOf(edited)}, and the capture has ${saveVersionOf(captured)}`
      throw new StudioError(error.code, `${name} was not recaptured: ${facts}. ${error.message}`)
    }
  }
  return {
    edited: replace ? (unlessFailing(() => upgrade(edited, name)) ?? edited) : upgrade(edited, name),
    captured: upgrade(captured, 'The capture'),
    notes,
  }
}
