import { messageOf, StudioError, toFailure, type ErrorCode } from '#shared/base/errors'
import { MAX_ICON_BYTES, MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { compareText } from '#shared/base/wording'
import type { SaveForm } from '#shared/formats/project/save-form'
import type { SourceOf } from '#shared/formats/project/sources'
import { parseJson } from '#shared/json/parse'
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
import { findSaveFiles, locateFolder } from './folder-files'
import { findSlots, metaOf, pictureIn, type SlotFile, type SlotMeta } from './pulse-slots'
import { decodeGameFile } from './saves/game-file'
import { decodeSave } from './saves/save-file'

const MAX_LISTED_SAVES = 100
const DEFAULT_ENTRY = 'Game.sav'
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

interface ReadSave extends Omit<OpenedSave, 'text'> {
  payload: Payload
  meta: SlotMeta | undefined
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
    const { folder, slots } = await this.scan()
    const described = new Map<string, FolderSave | null>()
    const saves: FolderSave[] = []
    // Slots go by the dates in their metas, so the first is known only when all have been read.
    const limit = this.source.layout ? MAX_LISTED_SAVES : most
    let omitted = slots.length
    for (const versions of slots) {
      if (saves.length >= limit) break
      omitted--
      for (const file of versions) {
        const key = JSON.stringify(file)
        const known = this.described.get(key)
        const save =
          known === undefined || isRecent(file.modifiedMs) || known?.writing
            ? await this.describe(file)
            : known
        described.set(key, save)
        const isBroken = save?.problem !== undefined || save?.writing
        // The game passes over a damaged staged version too.
        if (save && !(isBroken && file.slot?.version === 'staged' && versions.length > 1)) saves.push(save)
        if (!isBroken) break
      }
    }
    this.described = described
    if (this.source.layout) saves.sort((a, b) => compareText(b.savedAt, a.savedAt))
    return { folder, saves, omitted }
  }

  /** `wanted` is a file, or a position in the list from 1. Waits for a save that the game is still writing. */
  async open(wanted = '1'): Promise<OpenedSave> {
    const file = await this.find(wanted)
    const deadline = Date.now() + LONGEST_WAIT_MS
    for (;;) {
      try {
        const { payload, form, thumbnail } = await this.read(file)
        return { text: payload.text, form, thumbnail }
      } catch (error) {
        const mayBeWriting = isRecent((await stat(file.path).catch(() => undefined))?.mtimeMs)
        if (!HALF_WRITTEN.includes(toFailure(error).code)) throw error
        if (!mayBeWriting || Date.now() > deadline) throw await this.offeringBackup(file, error)
        await pause(RETRY_INTERVAL_MS)
      }
    }
  }

  /** Each slot lists the versions of one save, the preferred one first. A plain file is a slot of one. */
  private async scan(): Promise<{ folder: string; slots: SlotFile[][] }> {
    const { layout, entry = DEFAULT_ENTRY, files } = this.source
    const folder = await locateFolder(this.project.root, this.source)
    const slots = layout
      ? await findSlots(folder, entry)
      : (await findSaveFiles(folder, files)).map((file) => [file])
    return { folder, slots }
  }

  private async find(wanted: string): Promise<SlotFile> {
    const { folder, slots } = await this.scan()
    const files = slots.flat()
    const named = (name = ''): SlotFile | undefined =>
      files.find(({ file }) => file === name) ??
      files.find(({ file }) => file.toLowerCase() === name.replaceAll('\\', '/').toLowerCase())
    const position = /^\d+$/.test(wanted) ? Number(wanted) : 0
    const isWanted = ({ file }: FolderSave): boolean =>
      named(file)?.slot?.name.toLowerCase() === wanted.toLowerCase()
    const listed = async (): Promise<FolderSave | undefined> => {
      const { saves } = await this.list(position)
      return saves[position - 1] ?? saves.find(isWanted)
    }
    const found = named(wanted) ?? named((await listed())?.file)
    if (found) return found
    throw new StudioError(
      'no-file',
      wanted === '1'
        ? `There is no save of this game in ${folder}.`
        : `There is no such save in ${folder}. "preset-studio sources NAME" lists them.`,
    )
  }

  /** A backup is an older state of the game, so it is never taken unasked. */
  private async offeringBackup({ file, slot }: SlotFile, error: unknown): Promise<unknown> {
    const saves = slot ? (await this.list()).saves : []
    const position = saves.findIndex((save) => save.file === `${file}.bak` && !save.problem) + 1
    if (position === 0) return error
    return new StudioError(
      'unreadable',
      `${messageOf(error)} The slot has a backup: it is save ${position} in the list.`,
    )
  }

  private async describe(file: SlotFile): Promise<FolderSave | null> {
    const { slot, modifiedMs } = file
    const listed = { file: file.file, savedAt: new Date(modifiedMs).toISOString(), hasThumbnail: false }
    try {
      const { payload, meta, thumbnail } = await this.read(file)
      assertThisGame(payload)
      const { name, location, playTimeSeconds, savedAt } = { ...listed, ...summarize(payload), ...meta }
      const notes = [
        slot?.version === 'backup' && 'Backup',
        slot && slot.metas.length > 0 && !meta && "The slot's meta is not of this save",
      ]
      const note = notes.filter(Boolean).join(' · ')
      const summary = { name: name ?? slot?.name, playTimeSeconds, location, ...(note && { note }) }
      return { ...listed, savedAt, ...summary, hasThumbnail: !!thumbnail }
    } catch (error) {
      if (!(error instanceof StudioError) || ENDS_LISTING.includes(error.code)) throw error
      if (error.code === 'not-this-game') return null
      const named = { ...listed, ...(slot && { name: slot.name }) }
      return isRecent(modifiedMs) ? { ...named, writing: true } : { ...named, problem: error.message }
    }
  }

  private async read({ file, path, slot }: SlotFile): Promise<ReadSave> {
    const { game } = this.project
    const bytes = await readUpTo(path, MAX_SAVE_BYTES)
    const { text, form } = await decodeGameFile(bytes, game.settings.save)
    const payload = Payload.read(text, game)
    const metaSaves = (slot?.metas ?? []).map((each) =>
      readUpTo(each.path, MAX_SAVE_BYTES)
        .then((metaBytes) => [parseJson(decodeSave(metaBytes).text)])
        // A damaged meta is no reason to refuse the save.
        .catch(() => []),
    )
    const meta = metaOf({ file, bytes }, (await Promise.all(metaSaves)).flat())
    const thumbnail = decodeThumbnail(meta?.thumbnail) ?? (await this.thumbnailOf(path, payload))
    return { payload, form, meta, thumbnail }
  }

  private async thumbnailOf(path: string, payload: Payload): Promise<Icon | undefined> {
    const { thumbnailPath, thumbnailFile } = this.source
    if (thumbnailPath !== undefined)
      return decodeThumbnail(pictureIn(payload.select(thumbnailPath)[0]?.value))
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
