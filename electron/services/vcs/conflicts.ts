import { unlessFailing } from '#shared/base/errors'
import { VERSIONS, type Versions } from '#shared/diff/merge/versions'
import { mayHoldConflict, readConflictMarkers, type MarkedConflict } from '#shared/formats/conflict-markers'
import {
  SIDE_FILES,
  CARD_FILE,
  LIBRARY_FOLDER,
  PAYLOAD_FILE,
  presetFile,
  splitPresetFile,
} from '#shared/formats/preset/files'
import type { FileHashes } from '#shared/formats/preset/stored'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import { readIfPresent } from '../storage/files/disk'
import { hashOrNull, sha256 } from '../storage/files/hash'
import { decodeText } from '../storage/files/text'
import { statePath, writeIfWritable } from '../storage/state-folder'
import { entriesOf, Repository } from './repository'

/** The files of a preset that merge by identity. */
export const MERGED_FILES = [CARD_FILE, PAYLOAD_FILE, ...SIDE_FILES]

/** Staging is the user's, so git goes on calling a file unmerged after we have resolved it. This lists those. */
const RESOLVED_FILE = 'resolved'

/** The blobs that git holds of an unmerged file. A version that lacks the file has none. */
export type Stages = Partial<Versions<string>>

export interface ConflictedFile {
  /** Its name in the preset's folder. */
  file: string
  stages: Stages | undefined
  marked: MarkedConflict | undefined
}

/** The library's unresolved conflicts. Git's index is read once; without git, only conflict markers tell. */
export class Conflicts {
  readonly repository: Repository | undefined
  private readonly unmerged = new Map<string, Map<string, Stages>>()

  constructor(private readonly project: Project) {
    this.repository = Repository.around(project)
    const listing = this.repository?.ask('ls-files', '--unmerged', '-z', '--', LIBRARY_FOLDER) ?? ''
    for (const { path, fields } of entriesOf(listing)) {
      const { name, file } = splitPresetFile(path) ?? {}
      const version = VERSIONS[Number(fields[2]) - 1]
      if (!name || !file || !version) continue
      const files = this.unmerged.get(name) ?? new Map<string, Stages>()
      this.unmerged.set(name, files.set(file, { ...files.get(file), [version]: fields[1] }))
    }
  }

  /** Empty for a preset that has no conflict. Files that have been `parsed` hold no markers, and are not read again. */
  in(files: PresetFiles, parsed: readonly string[] = []): ConflictedFile[] {
    const unmerged = this.unmerged.get(files.name)
    const suspects = MERGED_FILES.filter((file) => !parsed.includes(file))
    return [...new Set([...suspects, ...(unmerged?.keys() ?? [])])].flatMap((file) => {
      const bytes = unlessFailing(() => files.bytes(file))
      const stages = unmerged?.get(file)
      const marked = bytes && markedConflictOf(bytes)
      return marked || (stages && this.isOpen(files.name, file, stages, bytes))
        ? { file, stages, marked }
        : []
    })
  }

  get unmergedNames(): string[] {
    return [...this.unmerged.keys()]
  }

  has(name: string): boolean {
    return this.in(new PresetFiles(this.project, name)).length > 0
  }

  /** Takes the presets' files, as they now are, for the end of their conflicts. `before` is what an undo brings back. */
  markResolved(names: readonly string[], before: FileHashes): void {
    const marks = names.flatMap((name) =>
      [...(this.unmerged.get(name) ?? [])].map(([file, stages]) =>
        [
          keyOf(name, file, stages),
          before[presetFile(name, file)],
          hashOrNull(new PresetFiles(this.project, name).bytes(file)),
        ].join('\t'),
      ),
    )
    const stillUnmerged = this.marks().filter((mark) => this.unmerged.has(mark.split('/')[1] ?? ''))
    if (marks.length > 0)
      writeIfWritable(this.project.root, RESOLVED_FILE, [...marks, ...stillUnmerged].join('\n'))
  }

  /**
   * Git leaves one side in place, with no markers, where the other deleted the file, where it is binary, and where the
   * driver did not start. An edit of that side settles nothing. Somebody has resolved the file if it is gone, or
   * holds a line that only the other side has.
   */
  private isOpen(name: string, file: string, stages: Stages, bytes: Buffer | undefined): boolean {
    if (!bytes) return false
    const key = keyOf(name, file, stages)
    const [, before, after] =
      this.marks()
        .find((mark) => mark.startsWith(key))
        ?.split('\t') ?? []
    const hash = hashOrNull(bytes)
    if (hash === after) return false
    const linesOf = (content: Buffer | undefined): string[] =>
      content?.toString('latin1').split(/\r?\n/) ?? []
    const linesIn = (id: string | undefined): string[] => linesOf(id ? this.repository?.blob(id) : undefined)
    const [lines, left] = [linesOf(bytes), linesIn(stages.ours ?? stages.theirs ?? stages.base)]
    if (hash === before || lines.join('\n') === left.join('\n')) return true
    if (after !== undefined) return false
    const known = new Set([...left, ...linesIn(stages.base)])
    const theirs = new Set(linesIn(stages.theirs).filter((line) => !known.has(line)))
    return !lines.some((line) => theirs.has(line))
  }

  private marks(): string[] {
    return readIfPresent(statePath(this.project.root, RESOLVED_FILE))?.toString().split('\n') ?? []
  }
}

function keyOf(name: string, file: string, stages: Stages): string {
  return `${presetFile(name, file)} ${sha256(JSON.stringify(stages))}`
}

function markedConflictOf(bytes: Buffer): MarkedConflict | undefined {
  return mayHoldConflict(bytes) ? unlessFailing(() => readConflictMarkers(decodeText(bytes).text)) : undefined
}
