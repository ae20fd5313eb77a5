import { StudioError } from '#shared/base/errors'
import { newCardText, parseCard } from '#shared/formats/preset/card'
import { CAPTURE_FILE, CARD_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import { assertValidName, nameKey } from '#shared/formats/preset/name'
import { EMPTY_CATALOG } from '#shared/formats/project/catalog'
import { GameModel } from '#shared/formats/project/game-model'
import { projectSchema } from '#shared/formats/project/settings'
import { asNewFile } from '#shared/json/layout'
import { strip } from '#shared/strip/strip'
import { mkdir, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import project from '../../presets/eternal/preset-project.json'
import { readIfPresent, replaceFile } from '../runtime/files'

/**
 * The game's own way to make a preset, with no studio: it strips the save and writes a preset's folder.
 * Exporting again replaces the payload and keeps the card. Returns the folder.
 */
export async function exportPreset(library: string, name: string, save: string): Promise<string> {
  assertValidName(name)
  await mkdir(library, { recursive: true })
  // Names ignore case, even where the file system does not.
  const existing = (await readdir(library)).find((other) => nameKey(other) === nameKey(name))
  const folder = join(library, existing ?? name)
  const cardText = await readIfPresent(join(folder, CARD_FILE))
  const card = cardText && parseCard(cardText.toString())
  if (card?.locked) throw new StudioError('locked', `${name} is locked.`)

  const game = new GameModel({ settings: projectSchema.parse(project), schema: true, catalog: EMPTY_CATALOG })
  const payload = asNewFile(strip(save, game, { optional: card?.strip }).payload.document.text)
  for (const file of [PAYLOAD_FILE, CAPTURE_FILE]) await replaceFile(join(folder, file), payload)
  if (!card) await replaceFile(join(folder, CARD_FILE), newCardText(name))
  return folder
}
