// Moves a user's files between a machine and the repository. Every byte stays, but for two things:
// - A name that starts with a dot is kept as `dot-…`, or git would obey the ignore files of `.preset-studio`.
// - The user's folder knows a project by its absolute path: in `editor.json`, and in the names of pseudonym files.

import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { TestFolder } from '../support/folder'

const EDITOR_MEMORY = 'home/editor.json'
const PROJECT_PLACEHOLDER = '<project>'
/** Caches, and what the sample game wrote for itself. */
const NOT_KEPT = /^home\/(code-cache|last-listing|games|sample-game)|\/\.preset-studio\/cache\//

export const sha256 = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex')

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
}

export function hashesIn(folder: string) {
  return Object.fromEntries(filesIn(folder).map((file) => [file, sha256(readFileSync(join(folder, file)))]))
}

const escapedProjectPath = (machine: TestFolder) => JSON.stringify(machine.path('project')).slice(1, -1)

/** For each preset, the path of its pseudonym file on this machine, and the one that it is stored under. */
function pseudonymFiles(machine: TestFolder, files: string[]) {
  return files.flatMap((file) => {
    const [, project, preset] = /^(\w+)\/library\/(\w+)\/preset\.json$/.exec(file.toLowerCase()) ?? []
    if (!preset) return []
    const key = sha256(`${machine.path(project)}\n${preset}`)
    return [{ local: `home/pseudonyms/${key}.json`, stored: `home/pseudonyms/${project}.${preset}.json` }]
  })
}

export function storeFiles(machine: TestFolder, target: TestFolder) {
  const files = filesIn(machine.root).filter((file) => !NOT_KEPT.test(file))
  const pseudonyms = pseudonymFiles(machine, files)
  for (const file of files) {
    const content =
      file === EDITOR_MEMORY
        ? machine.read(file).replaceAll(escapedProjectPath(machine), PROJECT_PLACEHOLDER)
        : readFileSync(machine.path(file))
    if (content.includes(machine.root)) throw new Error(`${file} holds a path of this machine.`)
    target.write(
      pseudonyms.find(({ local }) => local === file)?.stored ?? file.replaceAll('/.', '/dot-'),
      content,
    )
  }
}

export function installFiles(source: TestFolder, machine: TestFolder) {
  const files = filesIn(source.root)
  const pseudonyms = pseudonymFiles(machine, files)
  for (const file of files) {
    const content =
      file === EDITOR_MEMORY
        ? source.read(file).replaceAll(PROJECT_PLACEHOLDER, () => escapedProjectPath(machine))
        : readFileSync(source.path(file))
    machine.write(
      pseudonyms.find(({ stored }) => stored === file)?.local ?? file.replaceAll('/dot-', '/.'),
      content,
    )
  }
}
