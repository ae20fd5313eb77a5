import { draftSchema, type Draft } from '#shared/api/drafts'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { basesIdOf } from '../library/bases'
import { PresetFiles } from '../library/preset-files'
import { presetNames } from '../library/read'
import type { Project } from '../project/project'
import { ignoringErrors, replaceFile, unlessMissing } from '../storage/files/disk'
import { historyOfLife, lifeOf, stateFileOf } from '../storage/life'
import { statePath, writableStatePath } from '../storage/state-folder'

const FOLDER = 'drafts'

const draftFile = (root: string, name: string): string => stateFileOf(root, FOLDER, lifeOf(root, name))

export function keepDraft({ root }: Project, draft: Draft): void {
  replaceFile(writableStatePath(root, draftFile(root, draft.name)), JSON.stringify(draft))
}

/** The texts that edits started from, if the files still hold them. */
export function baseOnDisk(
  project: Project,
  { name, hashes }: Omit<Draft, 'base'>,
): Draft['base'] | undefined {
  try {
    const { cardText, payloadText, hashes: now } = new PresetFiles(project, name).stored()
    return isDeepStrictEqual(now, hashes)
      ? { cardText, payloadText, basesId: basesIdOf(project, name) }
      : undefined
  } catch {
    return undefined
  }
}

export function dropDraft(project: Project, name: string): void {
  const { root } = project
  // The preset may have been renamed or deleted under the edits that the user now gives up.
  const strays = presetNames(project).includes(name)
    ? []
    : readDrafts(root).filter(({ draft }) => draft.name === name)
  for (const file of [draftFile(root, name), ...strays.map(({ file }) => file)])
    rmSync(statePath(root, file), { force: true })
}

/** Under the presets' present names. The draft of a deleted preset waits until that is restored. */
export function listDrafts(project: Project): Draft[] {
  return readDrafts(project.root).flatMap(({ file, draft }) => {
    const history = historyOfLife(project.root, decodeURIComponent(basename(file, '.json')))
    const name = history.versions.length > 0 ? history.name : draft.name
    if (name === undefined) return []
    // The first release's drafts name no bases.
    const { basesId = basesIdOf(project, name) } = draft.base
    return { ...draft, name, basesId: draft.basesId ?? basesId, base: { ...draft.base, basesId } }
  })
}

/** A draft that cannot be read is left where it is, and hides no other. */
function readDrafts(root: string): { file: string; draft: Draft }[] {
  const names = unlessMissing(() => readdirSync(statePath(root, FOLDER))) ?? []
  return names
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const file = `${FOLDER}/${name}`
      const draft = ignoringErrors(() =>
        draftSchema.parse(JSON.parse(readFileSync(statePath(root, file), 'utf8'))),
      )
      return draft ? { file, draft } : []
    })
}
