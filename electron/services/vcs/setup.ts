import { presetFile } from '#shared/formats/preset/files'
import type { Project } from '../project/project'
import { commit } from '../storage/commit'
import { readConfinedText } from '../storage/files/confined'
import { ownCommandLine, type CommandLine } from '../storage/install'
import { MERGED_FILES } from './conflicts'
import { Repository } from './repository'

const DRIVER = 'preset-studio'
const ATTRIBUTES_FILE = '.gitattributes'
const ATTRIBUTES = MERGED_FILES.map((file) => `${presetFile('*', file)} merge=${DRIVER}`)

export interface GitSetup {
  /** The lines that `.gitattributes` lacked. */
  attributes: string[]
  /** The settings of this clone. */
  config: Record<string, string>
  written: string[]
}

/** Makes git merge this project's presets by identity. Running it again repairs the path of a program that has moved. */
export async function setUpGit(project: Project, { dryRun = false } = {}): Promise<GitSetup> {
  const repository = Repository.required(project)
  const config = {
    [`merge.${DRIVER}.name`]: 'Preset Studio: merge presets by identity',
    [`merge.${DRIVER}.driver`]: driverCommand(ownCommandLine()),
  }
  const current = readConfinedText(project.root, ATTRIBUTES_FILE) ?? ''
  const attributes = hasAttributes(repository) ? [] : ATTRIBUTES
  if (dryRun) return { attributes, config, written: [] }

  const lineEnd = current.includes('\r\n') ? '\r\n' : '\n'
  const content = [...(current === '' ? [] : [current.replace(/\r?\n$/, '')]), ...attributes, ''].join(
    lineEnd,
  )
  const changes = attributes.length > 0 ? [{ file: ATTRIBUTES_FILE, content }] : []
  const { written } = await commit(project, { label: 'Set up merging', changes })
  // Git refuses every merge while a driver has a name and no command.
  for (const [key, value] of Object.entries(config).reverse())
    repository.run(['config', '--local', key, value])
  return { attributes, config, written }
}

export function isSetUp(repository: Repository): boolean {
  return repository.ask('config', `merge.${DRIVER}.driver`) !== undefined && hasAttributes(repository)
}

function hasAttributes(repository: Repository): boolean {
  const files = MERGED_FILES.map((file) => presetFile('Any', file))
  const lines = repository.ask('check-attr', 'merge', '--', ...files)?.split('\n')
  return lines?.every((line) => line.endsWith(`: ${DRIVER}`)) ?? false
}

/** Git gives this to a POSIX shell on every system, after replacing what follows a percent sign. */
export function driverCommand({ program, args, env }: CommandLine): string {
  const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`).replaceAll('%', '%%')}'`
  // That shell looks a word up on the PATH unless it holds a forward slash.
  const portable = (path: string): string =>
    /^([a-z]:|\\)\\/i.test(path) ? path.replaceAll('\\', '/') : path
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`)
  const words = [program, ...args].map((word) => quoted(portable(word)))
  return [...variables, ...words, 'merge-file %O %A %B --path %P'].join(' ')
}

/** Perforce has no setting that a project could carry, so each user makes these. Its order is base, theirs, yours. */
export function perforceSettings(): { application: string; arguments: string; script: string } {
  const { program, args } = ownCommandLine()
  const start = args.map((word) => `"${word}" `).join('')
  const files = process.platform === 'win32' ? '%1 %3 %2 --out %4' : '"$1" "$3" "$2" --out "$4"'
  return {
    application: program,
    arguments: `${start}merge-file %b %2 %1 --out %r`,
    script: `"${program}" ${start}merge-file ${files}`,
  }
}
