import { StudioError } from '#shared/base/errors'
import { truncate } from '#shared/base/wording'
import { LIBRARY_FOLDER, PROJECT_FILE, presetFile, splitPresetFile } from '#shared/formats/preset/files'
import { findByName, nameKey } from '#shared/formats/preset/name'
import type { RevisionChoice } from '#shared/operations/vcs/status'
import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { PresetFiles } from '../library/preset-files'
import { findPreset, readSummary } from '../library/read'
import type { Project } from '../project/project'
import { readConfined } from '../storage/files/confined'
import { ignoringErrors } from '../storage/files/disk'
import { sha256 } from '../storage/files/hash'
import { Repository } from './repository'

const MAX_CHOICES = 20

/** By path: the last answer to "is this file that blob?", so that the editor reads only what was touched. */
const compared = new Map<string, { key: string; isSame: boolean }>()

/** A project's files in one commit. */
export class Revision {
  readonly projectFiles: readonly string[]
  private readonly blobs: ReadonlyMap<string, string>
  private readonly presets = new Map<string, string[]>()
  private preloaded = new Map<string, Buffer>()

  constructor(
    private readonly project: Project,
    private readonly repository: Repository,
    readonly commit: string,
    /** What messages call it. */
    readonly label = commit.slice(0, 7),
  ) {
    this.projectFiles = [PROJECT_FILE, project.game.settings.schema, project.game.settings.catalog]
    this.blobs = repository.filesAt(commit, [LIBRARY_FOLDER, ...this.projectFiles])
    for (const path of this.blobs.keys()) {
      const { name, file } = splitPresetFile(path) ?? {}
      if (name && file && !name.startsWith('.')) this.presets.set(name, [...this.filesOf(name), file])
    }
  }

  static named(project: Project, revision: string): Revision {
    const repository = Repository.required(project)
    const commit = repository.commitOf(revision)
    if (!commit) throw new StudioError('usage', `Git knows no revision "${truncate(revision)}".`)
    return new Revision(project, repository, commit, revision)
  }

  get names(): string[] {
    return [...this.presets.keys()]
  }

  /** By their names in the preset's folder. */
  filesOf(name: string): readonly string[] {
    return this.presets.get(name) ?? []
  }

  has(path: string): boolean {
    return this.blobs.has(path)
  }

  read(path: string): Buffer | undefined {
    const id = this.blobs.get(path)
    return id === undefined ? undefined : (this.preloaded.get(id) ?? this.repository.blob(id))
  }

  /** Makes `read` quick for these paths. */
  preload(paths: readonly string[]): void {
    this.preloaded = this.repository.blobs(paths.flatMap((path) => this.blobs.get(path) ?? []))
  }

  preset(name: string): PresetFiles {
    return new PresetFiles(this.project, name, {
      read: (file) => this.read(presetFile(name, file)),
      describe: (file) => `${presetFile(name, file)} at ${this.label}`,
    })
  }

  /** The preset that a word names, also where it has been renamed since. */
  findPreset(wanted: string): PresetFiles {
    const present = findPreset(this.project, wanted)
    const aliases = present === undefined ? [] : (readSummary(this.project, present).card?.aliases ?? [])
    const folders = this.names.map((name) => ({ name }))
    for (const word of [wanted, present ?? wanted, ...aliases]) {
      const found = findByName(folders, word)
      if (found) return this.preset(found.name)
    }
    throw new StudioError('no-preset', `There is no preset "${wanted}" at ${this.label}.`)
  }

  /** Whether the file on disk at `pathNow` is what the commit has at `path`, or absent like it. */
  holds(path: string, pathNow = path): boolean {
    const { root } = this.project
    const id = this.blobs.get(path)
    const stats = ignoringErrors(() => statSync(join(root, pathNow)))
    if (!id || !stats) return !id && !stats
    const key = [id, stats.size, stats.mtimeMs, stats.ctimeMs].join()
    const known = compared.get(join(root, pathNow))
    if (known?.key === key) return known.isSame
    const bytes = ignoringErrors(() => readConfined(root, pathNow))
    const isSame = bytes !== undefined && isCheckoutOf(bytes, id)
    compared.set(join(root, pathNow), { key, isSame })
    return isSame
  }

  /** The name under which the commit has a folder, which git may spell in another case on Windows. */
  spellingOf(name: string): string | undefined {
    return this.presets.has(name) ? name : this.names.find((other) => nameKey(other) === nameKey(name))
  }
}

/** Allows for the two things that a checkout commonly does, without running a filter: CRLF, and Git LFS. */
function isCheckoutOf(bytes: Buffer, id: string): boolean {
  const isBlob = (content: Buffer): boolean =>
    createHash(id.length === 40 ? 'sha1' : 'sha256')
      .update(`blob ${content.length}\0`)
      .update(content)
      .digest('hex') === id
  const pointer = (): string =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${sha256(bytes)}\nsize ${bytes.length}\n`
  return (
    isBlob(bytes) ||
    isBlob(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')) ||
    isBlob(Buffer.from(pointer()))
  )
}

/** The last commit, the newest branches and tags, and the latest commits that touched the project. */
export function revisionChoices(project: Project): RevisionChoice[] {
  const repository = Repository.required(project)
  const lists = [
    repository.ask('rev-list', '--max-count=1', '--format=HEAD%x09%s', 'HEAD', '--'),
    repository.ask(
      'for-each-ref',
      `--count=${MAX_CHOICES}`,
      '--sort=-creatordate',
      '--format=%(refname:short)%09%(subject)',
      ...['refs/heads', 'refs/remotes', 'refs/tags'],
    ),
    repository.ask('rev-list', `--max-count=${MAX_CHOICES}`, '--format=%h%x09%s', 'HEAD', '--', '.'),
  ]
  return [...lists.join('\n').matchAll(/^(\S+)\t(.*)$/gm)].map(([, revision = '', subject = '']) => ({
    revision,
    subject,
  }))
}
