import { draftSchema, type Draft } from '#shared/api/drafts'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import { replaceFile, unlessMissing } from '../storage/files/disk'
import { statePath, writableStatePath } from '../storage/state-folder'

const FOLDER = 'drafts'

const draftFile = (name: string): string => `${FOLDER}/${encodeURIComponent(name)}.json`

export function keepDraft({ root }: Project, draft: Draft): void {
  replaceFile(writableStatePath(root, draftFile(draft.name)), JSON.stringify(draft))
}

/** The texts that edits started from, if the files still hold them. */
export function baseOnDisk(
  project: Project,
  { name, hashes }: Omit<Draft, 'base'>,
): Draft['base'] | undefined {
  try {
    const { cardText, payloadText, hashes: now } = new PresetFiles(project, name).stored()
    return isDeepStrictEqual(now, hashes) ? { cardText, payloadText } : undefined
  } catch {
    return undefined
  }
}

export function dropDraft({ root }: Project, name: string): void {
  rmSync(statePath(root, draftFile(name)), { force: true })
}

/** A draft that cannot be read is left where it is, and hides no other. */
export function listDrafts({ root }: Project): Draft[] {
  const files = unlessMissing(() => readdirSync(statePath(root, FOLDER))) ?? []
  return files
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => {
      try {
        return [draftSchema.parse(JSON.parse(readFileSync(statePath(root, `${FOLDER}/${file}`), 'utf8')))]
      } catch {
        return []
      }
    })
}
