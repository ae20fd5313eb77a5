import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { listOf } from '#shared/base/wording'
import { isIdentityProblem } from '#shared/check/identity-problems'
import type { Finding } from '#shared/findings/finding'
import { editCardText, UNLINKED } from '#shared/formats/preset/card'
import { CARD_FILE, FORM_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import { assertValidName } from '#shared/formats/preset/name'
import { storedFormText } from '#shared/formats/saves/stored-form'
import type { PackOptions, PackResult } from '#shared/operations/export/pack'
import { resolve } from 'node:path'
import { checkProject } from '../check/check'
import { Forms } from '../library/forms'
import { readIcon } from '../library/icon'
import { PresetFiles } from '../library/preset-files'
import { resolvePresets } from '../library/read'
import type { Project } from '../project/project'
import { readConsistently } from '../storage/commit'
import { realPath } from '../storage/files/confined'
import { readInputFile, replaceFile } from '../storage/files/disk'
import { readZip, writeZip } from '../storage/files/zip'
import { checkDestination } from './destination'

/** Writes presets as a ZIP for `import`. They may be broken on purpose, but none may hold identity. */
export async function packPresets(project: Project, options: PackOptions): Promise<PackResult> {
  const names = resolvePresets(project, options.names)
  const out = realPath(resolve(options.out))
  if (checkDestination(project, out).isOccupied && !options.force && !(await isPack(out)))
    throw new StudioError('file-exists', `${out} exists and is not a pack. Use --force to overwrite it.`)
  const forms = new Forms(project)
  const presets = await readConsistently(project, () =>
    names.map((name) => packedFiles(project, forms, name, options.notes ?? false)),
  )
  const { findings } = await checkProject(project, { names })
  assertNoIdentity(findings)
  const files = new Map(presets.flatMap(({ files }) => files))
  const zip = await writeZip(files)
  // Nobody could import a larger one.
  if (zip.length > MAX_SAVE_BYTES) throw tooLarge('The pack', MAX_SAVE_BYTES)
  if (!options.dryRun) replaceFile(out, zip)
  return {
    names,
    files: [...files.keys()],
    withoutNotes: names.filter((_, index) => presets[index]?.losesNotes),
    notes: findings
      .filter(({ code, severity }) => code === 'undecided-identity' && severity !== 'info')
      .slice(0, 1)
      .map(({ preset, message }) => `${preset}: ${message}`),
    written: options.dryRun ? [] : [out],
  }
}

/** Merge bases and attachments stay behind. A variant's base is another preset's payload, which was not chosen to go. */
function packedFiles(
  project: Project,
  forms: Forms,
  name: string,
  withNotes: boolean,
): { files: [string, Uint8Array][]; losesNotes: boolean } {
  assertValidName(name)
  const preset = new PresetFiles(project, name)
  const card = preset.card()
  const icon = card.icon ? readIcon(project, name, card.icon) : undefined
  const iconFile = icon && `icon.${icon.extension}`
  const cardText = preset.parse(CARD_FILE, (text) =>
    editCardText(text, {
      icon: iconFile,
      ...UNLINKED,
      ...(!withNotes && { notes: null }),
    }),
  )
  const files: [string, Uint8Array][] = [
    [CARD_FILE, Buffer.from(cardText)],
    [PAYLOAD_FILE, Buffer.from(preset.payload().text)],
  ]
  const form = preset.bytes(FORM_FILE) && forms.fitting(preset, preset.payload().document.root)
  if (form) files.push([FORM_FILE, Buffer.from(storedFormText(form))])
  if (iconFile) files.push([iconFile, icon.bytes])
  return {
    files: files.map(([file, bytes]) => [`${name}/${file}`, bytes]),
    losesNotes: !withNotes && Boolean(card.notes),
  }
}

function assertNoIdentity(findings: readonly Finding[]): void {
  const leaks = findings.filter(isIdentityProblem)
  if (!leaks[0]) return
  const presets = listOf([...new Set(leaks.map(({ preset }) => preset))])
  throw new StudioError(
    'check-failed',
    `Nothing was packed, because there is identity in ${presets}. ${leaks[0].message} Fix that first.`,
  )
}

async function isPack(path: string): Promise<boolean> {
  const entries = await readInputFile(path)
    .then(readZip)
    .catch(() => [])
  return entries.some((entry) => entry.path.split('/')[1] === CARD_FILE)
}
