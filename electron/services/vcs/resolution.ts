// Turns one preset's conflicted files into one review, and its choices into changes to files.

import { unlessFailing } from '#shared/base/errors'
import { humanize } from '#shared/base/wording'
import type { Choices } from '#shared/diff/merge/merge'
import { mapVersions, type Side, type Versions } from '#shared/diff/merge/versions'
import { parseCard } from '#shared/formats/preset/card'
import {
  BASE_FILES,
  CARD_FILE,
  FORM_FILE,
  PAYLOAD_FILE,
  presetFile,
  SIDE_FILES,
} from '#shared/formats/preset/files'
import { nameKey } from '#shared/formats/preset/name'
import type { FileHashes } from '#shared/formats/preset/stored'
import { mergedFormText } from '#shared/formats/saves/stored-form'
import type { ConflictReview } from '#shared/operations/vcs/conflict'
import { lockDigestOf, withLockDigest } from '../library/lock-digest'
import { PresetFiles } from '../library/preset-files'
import { listPresets } from '../library/read'
import type { Project } from '../project/project'
import type { FileChange } from '../storage/commit'
import { filesUnder, readConfined } from '../storage/files/confined'
import { hashOrNull } from '../storage/files/hash'
import { MERGED_FILES, type ConflictedFile, type Conflicts } from './conflicts'
import {
  eitherOr,
  mergeBase,
  mergeCard,
  mergePayload,
  settled,
  type FileMerge,
  type Mergeable,
} from './file-merge'
import type { OperationFinder } from './operation'
import { bytesLike, plainText } from './plain-text'
import type { Revision } from './revision'

type Part = Mergeable<FileChange[]>
type Contents = Versions<Buffer | undefined>

export interface Resolution extends Part, ConflictReview {
  /** The files that it rests on, by their paths in the project. */
  expected: FileHashes
}

interface Context {
  project: Project
  files: PresetFiles
  revisions: Versions<Revision | undefined>
  /** The three versions of each conflicted file, by its name. */
  contents: Map<string, Contents>
}

export async function planResolution(
  project: Project,
  conflicts: Conflicts,
  operationOf: OperationFinder,
  name: string,
): Promise<Resolution> {
  const { repository } = conflicts
  const files = new PresetFiles(project, name)
  const conflicted = conflicts.in(files)
  const isUnmerged = conflicted.some(({ stages }) => stages)
  const { sides, revisions } = operationOf(presetFile(name, conflicted[0]?.file ?? ''), isUnmerged)
  // Git's own copies have the base, which most markers lack.
  const contentsOf = ({ file, stages, marked }: ConflictedFile): Contents =>
    mapVersions(revisions, (revision, version) => {
      const [id, text] = [stages?.[version], marked?.[version]]
      // The side that git left in place may have been edited since.
      if (id && !marked && version === (stages?.ours ? 'ours' : 'theirs')) return files.bytes(file)
      if (stages && (!marked || (stages.ours && stages.theirs)))
        return id === undefined ? id : repository?.blob(id)
      return text === undefined ? revision?.read(presetFile(name, file)) : Buffer.from(text)
    })
  const contents = new Map(conflicted.map((one) => [one.file, contentsOf(one)]))
  const context = { project, files, revisions, contents }

  const lacking = sideThatLacksPreset(context)
  const successor = lacking && successorOf(context, lacking)
  const parts = !lacking
    ? await contentParts(context)
    : successor === undefined
      ? [existencePart(context, lacking)]
      : await renamedParts(context, lacking, successor)
  const touched = [name, successor ?? name].flatMap((folder) => pathsOf(project, folder))
  return {
    name,
    sides,
    ...combined(parts, (changes) => withMatchingLock(context, changes)),
    expected: Object.fromEntries(touched.map((path) => [path, hashOrNull(readConfined(project.root, path))])),
  }
}

async function contentParts({ project, files, revisions, contents }: Context): Promise<Part[]> {
  const all = new Map(contents)
  // Git may have merged two captures line by line without complaint, and that is no base to measure a game from.
  for (const file of BASE_FILES.filter((base) => !all.has(base))) {
    const versions = mapVersions(revisions, (revision) => revision?.read(presetFile(files.name, file)))
    const { base, ours, theirs } = versions
    if (base && ours && theirs && !base.equals(ours) && !base.equals(theirs)) all.set(file, versions)
  }
  return Promise.all([...all].map(([file, versions]) => filePart(project, files, file, versions)))
}

async function filePart(
  project: Project,
  files: PresetFiles,
  file: string,
  versions: Contents,
): Promise<Part> {
  const { base, ours, theirs } = versions
  const writing = (content: Buffer | undefined): FileChange[] => [
    { file: presetFile(files.name, file), content: content ?? null },
  ]
  const texts = mapVersions(versions, (bytes) =>
    bytes && MERGED_FILES.includes(file) ? unlessFailing(() => plainText(bytes)) : undefined,
  )
  if (texts.ours === undefined || texts.theirs === undefined) {
    // A file that one side added to a folder which the other renamed, or a base that one side did without.
    if (!(ours && theirs) && (!base || SIDE_FILES.includes(file))) return settled(writing(ours ?? theirs))
    const wordsFor = (bytes: Buffer | undefined): string => (bytes ? `its own ${file}` : 'removed')
    const words = { ours: wordsFor(ours), theirs: wordsFor(theirs) }
    return eitherOr(humanize(file.replace(/\.\w+$/, '')), words, {
      ours: writing(ours),
      theirs: writing(theirs),
    })
  }
  const sides = { base: texts.base, ours: texts.ours, theirs: texts.theirs }
  const merge: FileMerge =
    file === CARD_FILE
      ? mergeCard(sides)
      : file === PAYLOAD_FILE
        ? await mergePayload(project, sides)
        : file === FORM_FILE
          ? settled(mergedFormText(sides))
          : mergeBase(project, file, sides)
  const warnings = merge.mixesVersions
    ? ['The sides have different save versions, and no migration joins them.']
    : []
  // The work tree has the line ends that this clone wants.
  const model = files.bytes(file) ?? Buffer.of()
  return {
    ...merge,
    resolve(choices, prefer) {
      const { result, notes } = merge.resolve(choices, prefer)
      return { result: writing(bytesLike(model, result)), notes: [...warnings, ...notes] }
    },
  }
}

/** The side that deleted the preset, or has it under another name. */
function sideThatLacksPreset({ files, contents }: Context): Side | undefined {
  const telling = [...contents].filter(
    ([file]) => file === CARD_FILE || file === PAYLOAD_FILE || !files.bytes(CARD_FILE),
  )
  return (['ours', 'theirs'] as const).find((side) => telling.some(([, versions]) => !versions[side]))
}

/** Git misses a rename that changed much of a file, such as a short card. The alias that a rename leaves does not. */
function successorOf(
  { project, files: { name }, revisions, contents }: Context,
  lacking: Side,
): string | undefined {
  if (![...contents.values()].some(({ base }) => base)) return undefined
  return listPresets(project).find(
    (other) =>
      other.name !== name &&
      other.card?.aliases?.some((alias) => nameKey(alias) === nameKey(name)) &&
      revisions[lacking]?.filesOf(other.name).length !== 0,
  )?.name
}

async function renamedParts(
  { project, files, contents }: Context,
  lacking: Side,
  successor: string,
): Promise<Part[]> {
  const renamed = new PresetFiles(project, successor)
  const moved = [...contents].map(([file, versions]) =>
    filePart(project, renamed, file, { ...versions, [lacking]: renamed.bytes(file) }),
  )
  const note = `${files.name} was renamed to ${successor}, which takes these changes.`
  return [...(await Promise.all(moved)), settled(removal(project, files.name), note)]
}

/** Git has already removed the files that the other side did not change, so keeping the preset brings those back. */
function existencePart({ project, files, revisions, contents }: Context, lacking: Side): Part {
  const { name } = files
  const keeper = lacking === 'ours' ? 'theirs' : 'ours'
  const source = revisions[keeper]
  const restored = (source?.filesOf(name) ?? [])
    .filter((file) => !files.bytes(file))
    .map((file) => ({ file: presetFile(name, file), content: source?.read(presetFile(name, file)) ?? null }))
  const existed = [...contents.values()].some(({ base }) => base)
  const bySide = <Value>(kept: Value, gone: Value): Record<Side, Value> =>
    keeper === 'ours' ? { ours: kept, theirs: gone } : { ours: gone, theirs: kept }
  const words = existed ? bySide('changed', 'deleted') : bySide('has this name', 'has another name, or none')
  return eitherOr('The preset', words, bySide<FileChange[]>(restored, removal(project, name)))
}

/** Where both sides locked a payload of their own, the digest follows the payload that was chosen. */
function withMatchingLock({ files, contents }: Context, changes: FileChange[]): FileChange[] {
  const changeOf = (file: string): FileChange | undefined =>
    changes.find((change) => change.file === presetFile(files.name, file))
  const [card, payload] = [changeOf(CARD_FILE), changeOf(PAYLOAD_FILE)?.content ?? files.bytes(PAYLOAD_FILE)]
  const { ours, theirs } = contents.get(CARD_FILE) ?? {}
  const cardBytes = card?.content
  if (!(cardBytes instanceof Buffer && payload instanceof Buffer && ours && theirs)) return changes
  const content = unlessFailing(() => {
    const digests = [ours, theirs].map((bytes) => parseCard(plainText(bytes)).lockDigest)
    const digest = lockDigestOf(plainText(payload))
    if (digest === undefined || !digests.includes(digest)) return cardBytes
    return bytesLike(
      cardBytes,
      withLockDigest(plainText(cardBytes), () => plainText(payload)),
    )
  })
  return changes.map((change) => (change === card && content ? { ...change, content } : change))
}

function pathsOf({ root }: Project, name: string): string[] {
  return filesUnder(root, presetFile(name, '').slice(0, -1))
}

function removal(project: Project, name: string): FileChange[] {
  return pathsOf(project, name).map((file) => ({ file, content: null }))
}

/** Numbers the decisions of all parts through. */
function combined(parts: readonly Part[], finish: (changes: FileChange[]) => FileChange[]): Part {
  const owned = parts.flatMap((part) => part.decisions.map((decision) => ({ part, decision })))
  const choicesOf = (owner: Part, choices: Choices): Choices =>
    Object.fromEntries(
      owned.flatMap(({ part, decision }, id) =>
        part === owner && choices[id] ? [[decision.id, choices[id]]] : [],
      ),
    )
  return {
    decisions: owned.map(({ decision }, id) => ({ ...decision, id })),
    kept: parts.flatMap(({ kept }) => kept),
    resolve(choices, prefer) {
      const outcomes = parts.map((part) => part.resolve(choicesOf(part, choices), prefer))
      return {
        result: finish(outcomes.flatMap(({ result }) => result)),
        notes: outcomes.flatMap(({ notes }) => notes),
      }
    },
  }
}
