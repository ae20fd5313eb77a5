import { draftSchema, type Draft } from '#shared/api/drafts'
import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { basesIdOf } from '../library/bases'
import { PresetFiles } from '../library/preset-files'
import { presetNames } from '../library/read'
import type { Project } from '../project/project'
import { ignoringErrors, replaceFile, retryWhileBusy, unlessMissing } from '../storage/files/disk'
import { historyOfLife, lifeOf } from '../storage/life'
import { statePath, writableStatePath } from '../storage/state-folder'

const FOLDER = 'drafts'

const TAB_SUFFIX = /(?:@(\d+))?\.json$/

const tabOf = (file: string): number => Number(TAB_SUFFIX.exec(file)?.[1] ?? 0)
const forTab = (file: string, tab: number): string =>
  file.replace(TAB_SUFFIX, tab === 0 ? '.json' : `@${tab}.json`)

/** The first release kept the name's case. */
function draftFile(root: string, name: string, tab: number): string {
  const wanted = forTab(`${FOLDER}/${encodeURIComponent(lifeOf(root, name))}.json`, tab)
  return findDraftFile(root, wanted) ?? wanted
}

function findDraftFile(root: string, wanted: string): string | undefined {
  return draftFiles(root).find((file) => file.toLowerCase() === wanted.toLowerCase())
}

export function keepDraft({ root }: Project, draft: Draft, tab = 0): void {
  replaceFile(writableStatePath(root, draftFile(root, draft.name, tab)), JSON.stringify(draft))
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

export function dropDraft(project: Project, name: string, tab = 0): void {
  const { root } = project
  // The preset may have been renamed or deleted under the edits that the user now gives up.
  const strays = presetNames(project).includes(name)
    ? []
    : readDrafts(root, tab).filter(({ draft }) => draft.name === name)
  for (const file of [draftFile(root, name, tab), ...strays.map(({ file }) => file)])
    rmSync(statePath(root, file), { force: true })
}

/** Gives `tab` the drafts of tabs that have gone. A second draft of one preset waits for a later turn. */
export function adoptDrafts({ root }: Project, tab: number, openTabs: readonly number[]): void {
  for (const file of draftFiles(root)) {
    const own = forTab(file, tab)
    if (!openTabs.includes(tabOf(file)) && !findDraftFile(root, own))
      retryWhileBusy(() => renameSync(statePath(root, file), statePath(root, own)))
  }
}

/** Under the presets' present names. The draft of a deleted preset waits until that is restored. */
export function listDrafts(project: Project, tab = 0): Draft[] {
  return readDrafts(project.root, tab).flatMap(({ file, draft }) => {
    const history = historyOfLife(project.root, decodeURIComponent(basename(forTab(file, 0), '.json')))
    const name = history.versions.length > 0 ? history.name : draft.name
    if (name === undefined) return []
    // The first release's drafts name no bases.
    const { basesId = basesIdOf(project, name) } = draft.base
    return { ...draft, name, basesId: draft.basesId ?? basesId, base: { ...draft.base, basesId } }
  })
}

function draftFiles(root: string): string[] {
  const names = unlessMissing(() => readdirSync(statePath(root, FOLDER))) ?? []
  return names.filter((name) => TAB_SUFFIX.test(name)).map((name) => `${FOLDER}/${name}`)
}

/** A draft that cannot be read is left where it is, and hides no other. */
function readDrafts(root: string, tab: number): { file: string; draft: Draft }[] {
  return draftFiles(root)
    .filter((file) => tabOf(file) === tab)
    .flatMap((file) => {
      const draft = ignoringErrors(() =>
        draftSchema.parse(JSON.parse(readFileSync(statePath(root, file), 'utf8'))),
      )
      return draft ? { file, draft } : []
    })
}
