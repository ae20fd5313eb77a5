import { inFile, StudioError, unlessFailing } from '#shared/base/errors'
import type { Decision } from '#shared/diff/merge/merge'
import { mapVersions, type Versions } from '#shared/diff/merge/versions'
import { withConflictMarkers } from '#shared/formats/conflict-markers'
import { parseCard } from '#shared/formats/preset/card'
import { BASE_FILES, CARD_FILE, FORM_FILE, PAYLOAD_FILE, PROJECT_FILE } from '#shared/formats/preset/files'
import { mergedFormText, parseStoredForm } from '#shared/formats/saves/stored-form'
import { dirname, resolve } from 'node:path'
import { findProjectRoot, openProject, type Project } from '../project/project'
import { isReadOnly, readInputFile, replaceFile } from '../storage/files/disk'
import { findUpwards } from '../storage/install'
import { MERGED_FILES } from './conflicts'
import { mergeBase, mergeCard, mergePayload, settled, type FileMerge, type Sides } from './file-merge'
import { bytesLike, plainText } from './plain-text'

export interface MergeFileRequest {
  files: Versions<string>
  /** Where the file belongs, since version control passes temporary copies. */
  path?: string | undefined
  out?: string | undefined
  project?: string | undefined
  dryRun?: boolean | undefined
}

export interface MergeFileResult {
  merged: boolean
  conflicts: Decision[]
  notes: string[]
  written: string[]
}

/** What git and Perforce call. A conflict is written between markers, each side with all that merged cleanly. */
export async function mergeFile(request: MergeFileRequest): Promise<MergeFileResult> {
  const { files, out = files.ours, dryRun } = request
  const bytes = {
    base: await readInputFile(files.base),
    ours: await readInputFile(files.ours),
    theirs: await readInputFile(files.theirs),
  }
  const all = mapVersions(bytes, (content, version) => inFile(files[version], () => plainText(content)))
  const texts = { ...all, base: all.base.trim() === '' ? undefined : all.base }
  const { text, ...outcome } = await mergeTexts(request, texts)
  if (dryRun) return { ...outcome, written: [] }
  if (isReadOnly(out)) throw new StudioError('read-only', `${out} is read-only. Check it out and try again.`)
  // Markers are always UTF-8, where every tool can find them.
  replaceFile(resolve(out), outcome.merged ? bytesLike(bytes.ours, text) : text)
  return { ...outcome, written: [out] }
}

type Outcome = Omit<MergeFileResult, 'written'> & { text: string }

async function mergeTexts(request: MergeFileRequest, texts: Sides<string>): Promise<Outcome> {
  const { base, ours, theirs } = texts
  if (ours === theirs || base === theirs || base === ours)
    return { merged: true, conflicts: [], notes: [], text: base === ours ? theirs : ours }
  const putOff = (reason: string): Outcome => ({
    merged: false,
    conflicts: [],
    notes: [reason],
    text: withConflictMarkers(texts),
  })
  let merge: FileMerge
  try {
    merge = await mergeByKind(request, texts)
  } catch (error) {
    // The project file may be in conflict itself. Without markers, our side would pass for the result.
    if (!(error instanceof StudioError) || error.code === 'no-project') throw error
    return putOff(error.message)
  }
  // The migration may be arriving in this very merge, and `resolve` will have it.
  if (merge.mixesVersions) return putOff('The sides have different save versions.')
  const conflicts = merge.decisions.filter(({ conflict }) => conflict)
  const { result, notes } = merge.resolve({}, 'ours')
  if (conflicts.length === 0) return { merged: true, conflicts, notes, text: result }
  const text = withConflictMarkers({ base, ours: result, theirs: merge.resolve({}, 'theirs').result })
  return { merged: false, conflicts, notes: [], text }
}

async function mergeByKind(request: MergeFileRequest, texts: Sides<string>): Promise<FileMerge> {
  const { path, out, files } = request
  const paths = [path, out, files.ours, files.theirs].flatMap((known) => known?.replaceAll('\\', '/') ?? [])
  const named = paths
    .map((known) => known.split('/').at(-1)?.toLowerCase() ?? '')
    .find((name) => MERGED_FILES.includes(name))
  const kind = named ?? (unlessFailing(() => parseCard(texts.ours)) ? CARD_FILE : PAYLOAD_FILE)
  if (kind === CARD_FILE) return mergeCard(texts)
  if (kind === FORM_FILE || (!named && unlessFailing(() => parseStoredForm(texts.ours))))
    return settled(mergedFormText(texts))
  const project = await projectOf(request.project, paths)
  return BASE_FILES.includes(kind) ? mergeBase(project, kind, texts) : mergePayload(project, texts)
}

/** Git runs a driver at the top of the work tree, which may hold several projects. */
function projectOf(folder: string | undefined, paths: readonly string[]): Promise<Project> {
  const around = paths.map((path) => findUpwards(dirname(resolve(path)), PROJECT_FILE)).find(Boolean)
  return openProject(folder ?? around ?? findProjectRoot(process.cwd()))
}
