import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { LIBRARY_FOLDER, PROJECT_FILE } from '#shared/formats/preset/files'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { commit, type FileChange } from '../storage/commit'
import { realPath } from '../storage/files/confined'
import { TEMPLATES_FOLDER, userFolder } from '../storage/install'
import { STATE_FOLDER } from '../storage/state-folder'

export interface CreatedProject {
  root: string
  written: string[]
}

/** Writes a new project's files, all or none. The folder may hold other things, but nothing is overwritten. */
export async function createProject(folder: string, files: readonly FileChange[]): Promise<CreatedProject> {
  const root = realPath(resolve(folder))
  if (statSync(root, { throwIfNoEntry: false })?.isFile())
    throw new StudioError('usage', `${root} is a file, not a folder.`)
  const taken = files.find(({ file }) => existsSync(join(root, file)))?.file
  if (taken) {
    const what = existsSync(join(root, PROJECT_FILE)) ? 'a project' : taken
    throw new StudioError('refused', `${root} already holds ${what}. Choose another folder.`)
  }
  mkdirSync(join(root, LIBRARY_FOLDER), { recursive: true })
  // Without the project file nothing would open the folder to undo an interrupted write, so that goes in first.
  const changes = [...files].sort((a, b) => Number(b.file === PROJECT_FILE) - Number(a.file === PROJECT_FILE))
  const { written } = await commit({ root }, { label: 'Created', changes })
  return { root, written }
}

export function listTemplates(): { id: string; game: string }[] {
  return readdirSync(TEMPLATES_FOLDER)
    .filter((id) => existsSync(join(TEMPLATES_FOLDER, id, PROJECT_FILE)))
    .map((id) => ({
      id,
      game: parseSettings(readFileSync(join(TEMPLATES_FOLDER, id, PROJECT_FILE), 'utf8')).name,
    }))
}

export async function createFromTemplate(folder: string, template: string): Promise<CreatedProject> {
  const ids = listTemplates().map(({ id }) => id)
  const id = ids.find((candidate) => candidate === template.toLowerCase())
  if (!id) throw new StudioError('usage', `There is no template "${template}". Choose ${listOf(ids, 'or')}.`)
  return createProject(folder, templateFiles(join(TEMPLATES_FOLDER, id), ''))
}

/** Only plain reads work inside the packaged app's archive. */
function templateFiles(folder: string, prefix: string): FileChange[] {
  return readdirSync(folder)
    .filter((name) => name !== STATE_FOLDER)
    .flatMap((name) => {
      const path = join(folder, name)
      return statSync(path).isDirectory()
        ? templateFiles(path, `${prefix}${name}/`)
        : [{ file: prefix + name, content: readFileSync(path) }]
    })
}

const SAMPLE_TEMPLATE = 'eternal'

/** The user's own copy of the sample project. It is made once, and keeps their edits. */
export async function prepareSample(): Promise<string> {
  const folder = join(userFolder(), 'sample')
  if (!existsSync(join(folder, PROJECT_FILE))) await createFromTemplate(folder, SAMPLE_TEMPLATE)
  return folder
}
