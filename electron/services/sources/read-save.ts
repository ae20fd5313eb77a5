import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { formNotes, type DecodedSave, type SaveForm } from '#shared/formats/project/save-form'
import { assertNesting, parseJson } from '#shared/json/parse'
import { describeBuild } from '#shared/operations/games/running-game'
import type { SaveSource } from '#shared/operations/sources/save-source'
import { decodeThumbnail } from '../library/icon'
import type { Project } from '../project/project'
import { sourceNamed } from './access/named-source'
import { fetchCharacter } from './backend'
import { withGame, type ChosenGame } from './games/choose-game'
import { SaveFolder } from './save-folder'
import { readSaveFile } from './saves/game-file'

export interface ObtainedSave {
  /** Valid JSON that is not stripped yet: keep it out of the project and out of every message. */
  text: string
  /** Where it came from, in words that hold no identity and that continue "Captured from ...". */
  origin: string
  /** Of the file that it was read from. */
  form?: SaveForm
  /** A JPEG or PNG. */
  thumbnail?: Uint8Array
  /** Of the payload that was played, if that is where the game's character came from. */
  stamp?: string
  /** What people should know about the file. */
  notes?: string[]
}

export async function readSave(project: Project, source: SaveSource): Promise<ObtainedSave> {
  const { settings } = project.game
  switch (source.kind) {
    case 'file':
      return fromSaveFile(project, await readSaveFile(source.path, settings.save))
    case 'game':
      return withGame(settings, source, captureFrom)
    case 'folder': {
      const { text, form, thumbnail } = await new SaveFolder(project, source.source).open(source.save)
      return {
        text,
        form,
        thumbnail: thumbnail?.bytes,
        origin: `the save folder "${source.source}"`,
        notes: formNotes(form, settings.save.form),
      }
    }
    case 'backend': {
      const text = await fetchCharacter(sourceNamed(settings, source.source, 'rest'), source.id)
      return { text, origin: `the backend "${source.source}"` }
    }
  }
}

export function fromSaveFile({ game }: Project, { text, form }: DecodedSave): ObtainedSave {
  return { text, form, origin: 'a save file', notes: formNotes(form, game.settings.save.form) }
}

export async function captureFrom({ live, game, player }: ChosenGame): Promise<ObtainedSave> {
  const { save, thumbnail, stamp } = await live.capture(player)
  return {
    text: checkedSave(save),
    origin: describeBuild(game) + (game.players.length > 1 ? `, player ${player}` : ''),
    thumbnail: decodeThumbnail(thumbnail)?.bytes,
    stamp: stamp || undefined,
  }
}

/** A game that hands over its file as it is may include the byte order mark. */
function checkedSave(save: string): string {
  if (Buffer.byteLength(save) > MAX_SAVE_BYTES) throw tooLarge("The game's save", MAX_SAVE_BYTES)
  const text = save.replace(/^\ufeff/, '')
  try {
    assertNesting(parseJson(text))
    return text
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    throw new StudioError(error.code, `The game's save cannot be read. ${error.message}`, error.place)
  }
}
