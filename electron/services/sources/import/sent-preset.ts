// A preset that comes with its card: a folder from a pack or a library, or a cooked file.

import { inFile, StudioError, unlessFailing } from '#shared/base/errors'
import { cookedPresetSchema } from '#shared/formats/cooked'
import { FORMAT_VERSIONS, parseFormat } from '#shared/formats/format'
import { parseCard } from '#shared/formats/preset/card'
import { CARD_FILE, FORM_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import type { SaveFormat } from '#shared/formats/saves/converters'
import { parseStoredForm } from '#shared/formats/saves/stored-form'
import { JsonDocument } from '#shared/json/document'
import { asNewFile } from '#shared/json/layout'
import type { ImportGroup } from '#shared/operations/import/groups'
import { posix } from 'node:path'
import { decodeText } from '../../storage/files/text'
import type { ObtainedSave } from '../read-save'
import { peek } from '../saves/binary'
import { decodeGameFile } from '../saves/game-file'
import type { IncomingFile } from './incoming-files'

/** None of it has passed the gate for identity yet. */
export interface SentPreset {
  kind: 'preset' | 'cooked'
  name: string
  /** A valid card. */
  cardText: string
  save: ObtainedSave
  icon: Buffer | undefined
}

type Group = ImportGroup<IncomingFile>

export async function readPresetFolder(group: Group): Promise<SentPreset> {
  async function readText(file: string, validate: (text: string) => unknown): Promise<string> {
    const bytes = await readIn(group, group.path, file)
    if (!bytes) throw new StudioError('unreadable', `${file} is missing.`)
    return inFile(file, () => {
      const { text } = decodeText(bytes)
      validate(text)
      return text
    })
  }
  const cardText = await readText(CARD_FILE, parseCard)
  const text = await readText(PAYLOAD_FILE, (json) => JsonDocument.parse(json))
  const formText =
    (await readIn(group, group.path, FORM_FILE)) && (await readText(FORM_FILE, parseStoredForm))
  return {
    kind: 'preset',
    name: posix.basename(group.path),
    cardText,
    save: { text, origin: 'a pack', ...(formText && { form: parseStoredForm(formText) }) },
    icon: await readIn(group, group.path, parseCard(cardText).icon),
  }
}

/** Whether the file is one of the studio's own, with these fields. */
export function isStudioFile(bytes: Buffer, fields: readonly string[]): boolean {
  if (!peek(bytes).includes('"formatVersion"')) return false
  const document = unlessFailing(() => JsonDocument.parse(decodeText(bytes).text))
  return ['formatVersion', ...fields].every((field) => document?.at([field]))
}

/** It is parsed, and not sliced by its manifest, so it may have come alone and with other line ends. */
export async function readCookedPreset(group: Group, bytes: Buffer, format: SaveFormat): Promise<SentPreset> {
  const { text } = decodeText(bytes)
  const { name, payload: _, icon, description, classTag, ...menuCard } = parseFormat(cookedPresetSchema, text)
  const card = {
    ...menuCard,
    formatVersion: FORMAT_VERSIONS.card,
    description: description || undefined,
    classTag: classTag || undefined,
    icon: icon ?? undefined,
  }
  // Only the save that was cooked beside it tells a binary preset's types.
  const saveFile = await group.files.find(({ path }) => path.endsWith('.sav'))?.read()
  const form = saveFile && (await decodeGameFile(saveFile, format)).form
  return {
    kind: 'cooked',
    name,
    cardText: asNewFile(JSON.stringify(card)),
    save: {
      text: asNewFile(JsonDocument.ofValid(text).at(['payload'])?.text ?? ''),
      origin: 'a cooked preset',
      ...(form?.gvas && { form }),
    },
    icon: await readIn(group, posix.dirname(group.path), card.icon),
  }
}

/** Looks only among the group's own files, so a card cannot name any other. */
function readIn({ files }: Group, folder: string, file: string | undefined): Promise<Buffer> | undefined {
  const wanted = file && posix.join(folder, file.replaceAll('\\', '/'))
  return files.find(({ path }) => posix.normalize(path) === wanted)?.read()
}
