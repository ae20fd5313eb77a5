import { StudioError, toFailure, type ErrorCode } from '#shared/base/errors'
import { MAX_ICON_BYTES, MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import type { SaveForm } from '#shared/formats/project/save-form'
import type { SourceOf } from '#shared/formats/project/sources'
import { summarize, type FolderSave, type SaveListing } from '#shared/operations/sources/folder-save'
import { Payload } from '#shared/payload/payload'
import { assertThisGame } from '#shared/strip/recognize'
import { readFile, stat } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { decodeThumbnail, type Icon } from '../library/icon'
import type { Project } from '../project/project'
import { hasCode } from '../storage/files/disk'
import { sourceNamed } from './access/named-source'
import { findSaveFiles, locateFolder, type SaveFile } from './folder-files'
import { decodeGameFile } from './saves/game-file'

const MAX_LISTED_SAVES = 100
/** A broken file that changed more recently than this is taken to be half written. */
const WRITING_MS = 5000
const LONGEST_WAIT_MS = 15_000
const RETRY_INTERVAL_MS = 200
const HALF_WRITTEN: ErrorCode[] = ['unreadable', 'converter-failed']
/** Every other save would fail in the same way, perhaps as slowly. */
const ENDS_LISTING: ErrorCode[] = ['no-converter', 'converter-stuck']

export interface OpenedSave {
  text: string
  form: SaveForm
  thumbnail?: Icon
}

/** A folder that a game saves into. No message names a file, since games name their saves by character id. */
export class SaveFolder {
  private readonly source: SourceOf<'folder'>
  /** By file, size and time, so that watching the folder reads each save once. Another game's file is `null`. */
  private described = new Map<string, FolderSave | null>()

  constructor(
    private readonly project: Project,
    name: string,
  ) {
    this.source = sourceNamed(project.game.settings, name, 'folder')
  }

  async list(most = MAX_LISTED_SAVES): Promise<SaveListing> {
    const { folder, files } = await this.scan()
    const described = new Map<string, FolderSave | null>()
    const saves: FolderSave[] = []
    for (const file of files) {
      if (saves.length === most) break
      const key = [file.file, file.size, file.modifiedMs].join('\0')
      const known = this.described.get(key)
      const save =
        known === undefined || isRecent(file.modifiedMs) || known?.writing ? await this.describe(file) : known
      described.set(key, save)
      if (save) saves.push(save)
    }
    this.described = described
    return { folder, saves, omitted: files.length - described.size }
  }

  /** `wanted` is a file, or a position in the list from 1. Waits for a save that the game is still writing. */
  async open(wanted = '1'): Promise<OpenedSave> {
    const { path } = await this.find(wanted)
    const deadline = Date.now() + LONGEST_WAIT_MS
    for (;;) {
      try {
        const { payload, form } = await this.read(path)
        return { text: payload.text, form, thumbnail: await this.thumbnailOf(path, payload) }
      } catch (error) {
        const mayBeWriting = isRecent((await stat(path).catch(() => undefined))?.mtimeMs)
        if (!HALF_WRITTEN.includes(toFailure(error).code) || !mayBeWriting || Date.now() > deadline)
          throw error
        await pause(RETRY_INTERVAL_MS)
      }
    }
  }

  private async scan(): Promise<{ folder: string; files: SaveFile[] }> {
    const folder = await locateFolder(this.project.root, this.source)
    return { folder, files: await findSaveFiles(folder, this.source.files) }
  }

  private async find(wanted: string): Promise<SaveFile> {
    const { folder, files } = await this.scan()
    const named = (name = ''): SaveFile | undefined =>
      files.find(({ file }) => file === name) ??
      files.find(({ file }) => file.toLowerCase() === name.replaceAll('\\', '/').toLowerCase())
    const position = /^\d+$/.test(wanted) ? Number(wanted) : 0
    const found = named(wanted) ?? named((await this.list(position)).saves[position - 1]?.file)
    if (found) return found
    throw new StudioError(
      'no-file',
      wanted === '1'
        ? `There is no save of this game in ${folder}.`
        : `There is no such save in ${folder}. "preset-studio sources NAME" lists them.`,
    )
  }

  private async describe({ file, path, modifiedMs }: SaveFile): Promise<FolderSave | null> {
    const listed = { file, savedAt: new Date(modifiedMs).toISOString(), hasThumbnail: false }
    try {
      const { payload } = await this.read(path)
      assertThisGame(payload)
      return { ...listed, ...summarize(payload), hasThumbnail: !!(await this.thumbnailOf(path, payload)) }
    } catch (error) {
      if (!(error instanceof StudioError) || ENDS_LISTING.includes(error.code)) throw error
      if (error.code === 'not-this-game') return null
      return isRecent(modifiedMs) ? { ...listed, writing: true } : { ...listed, problem: error.message }
    }
  }

  private async read(path: string): Promise<{ payload: Payload; form: SaveForm }> {
    const { game } = this.project
    const { text, form } = await decodeGameFile(await readUpTo(path, MAX_SAVE_BYTES), game.settings.save)
    return { payload: Payload.read(text, game), form }
  }

  private async thumbnailOf(path: string, payload: Payload): Promise<Icon | undefined> {
    const { thumbnailPath, thumbnailFile } = this.source
    if (thumbnailPath !== undefined) return decodeThumbnail(payload.select(thumbnailPath)[0]?.value)
    const { dir, name } = parse(path)
    for (const picture of thumbnailFile ? [thumbnailFile] : [`${name}.jpg`, `${name}.png`]) {
      const icon = decodeThumbnail(await readUpTo(join(dir, picture), MAX_ICON_BYTES).catch(() => undefined))
      if (icon) return icon
    }
    return undefined
  }
}

function isRecent(modifiedMs = Date.now()): boolean {
  return Math.abs(Date.now() - modifiedMs) < WRITING_MS
}

/** On Windows a file cannot be opened while the game writes it. */
async function readUpTo(path: string, limitBytes: number): Promise<Buffer> {
  try {
    if ((await stat(path)).size > limitBytes) throw tooLarge('The file', limitBytes)
    return await readFile(path)
  } catch (error) {
    if (!hasCode(error, 'EBUSY', 'EPERM', 'EACCES', 'ENOENT')) throw error
    throw new StudioError('unreadable', 'The file cannot be opened.')
  }
}
