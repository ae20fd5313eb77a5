import { StudioError, unlessFailing } from '#shared/base/errors'
import { editCardText, parseCard } from '#shared/formats/preset/card'
import { BASE_FILES, CARD_FILE } from '#shared/formats/preset/files'
import type { WriteResult } from '#shared/formats/preset/stored'
import { JsonDocument } from '#shared/json/document'
import { Payload } from '#shared/payload/payload'
import { Rewriter } from '#shared/strip/rewriter'
import { SecretSearch } from '#shared/strip/secrets'
import { Selection } from '#shared/strip/selection'
import { identityOf } from '#shared/strip/strip'
import { readIcon, type Icon } from '../library/icon'
import { PresetFiles } from '../library/preset-files'
import { savePresets, type PresetEdit } from '../library/save'
import { transformPreset } from '../library/transform'
import type { Project } from '../project/project'
import { encodedIdentityAdvice, findEncodedIdentity } from './encoded-identity'

/**
 * Takes identity out of a preset that is already in the library. Its payload, bases and card are stripped as one, so
 * an id that only one of them still shows is found in all, and gets the same stand-in in each.
 */
export function strippedTexts(project: Project, files: PresetFiles): Omit<PresetEdit, 'name'> {
  const { game } = project
  const saves = [files.payload(), ...BASE_FILES.map((file) => files.base(file))].flatMap(
    (save) => save?.document ?? [],
  )
  const { selection, secrets, numbers } = identityOf(saves, game)
  const rewriter = new Rewriter(new SecretSearch(secrets), numbers)
  const { edit } = transformPreset(project, files.name, ({ document }) => {
    const stripped = Payload.read(rewriter.textOf(document, selection), game)
    const [encoded] = findEncodedIdentity(stripped, secrets)
    if (encoded)
      throw new StudioError('encoded-identity', `${encodedIdentityAdvice(encoded)} Nothing was changed.`)
    return stripped
  })
  const cardText = files.parse(CARD_FILE, (text) => {
    const stripped = rewriter.textOf(JsonDocument.parse(text), Selection.of([]))
    // The icon's file keeps its name.
    return stripped === text ? undefined : editCardText(stripped, { icon: parseCard(text).icon })
  })
  return { ...edit, cardText }
}

/** The icon, if it has metadata to lose. An image under another name is the user's own file, and is left alone. */
export function strippedIcon(project: Project, files: PresetFiles): Icon | undefined {
  const { icon: file = '' } = files.card()
  const icon = unlessFailing(() => readIcon(project, files.name, file))
  return icon?.hadMetadata && file === `icon.${icon.extension}` ? icon : undefined
}

/** The editor's quick fix for identity in the files that it does not hold as text. */
export function stripPreset(project: Project, name: string): Promise<WriteResult> {
  const files = new PresetFiles(project, name)
  const edit = { name, ...strippedTexts(project, files), icon: strippedIcon(project, files)?.bytes }
  return savePresets(project, 'Identity stripped', [{ ...edit, expected: files.hashes() }])
}
