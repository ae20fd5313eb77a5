import { StudioError } from '#shared/base/errors'
import { checksumNotes, describeFormat } from '#shared/formats/saves/converters'
import { DEFAULT_FILE_NAME, fillFileName } from '#shared/operations/export/file-name'
import { renew } from '#shared/operations/export/renew'
import type { ExportOptions, ExportResult } from '#shared/operations/export/report'
import { Payload } from '#shared/payload/payload'
import { assertThisGame } from '#shared/strip/recognize'
import { stripRuleLabel } from '#shared/strip/report'
import { randomInt } from 'node:crypto'
import { basename, dirname, join, resolve } from 'node:path'
import { Forms } from '../library/forms'
import { PresetFiles } from '../library/preset-files'
import { resolvePreset } from '../library/read'
import type { Project } from '../project/project'
import { readSaveFile, toGameFile } from '../sources/saves/game-file'
import { encodeSave } from '../sources/saves/save-file'
import { realPath } from '../storage/files/confined'
import { isFolder, replaceFile } from '../storage/files/disk'
import { checkDestination } from './destination'

/** Writes a preset as an ordinary save in the game's own file form. Its problems are no obstacle: QA exports broken ones. */
export async function exportPreset(project: Project, options: ExportOptions): Promise<ExportResult> {
  const { save, strip } = project.game.settings
  const name = resolvePreset(project, options.name)
  const files = new PresetFiles(project, name)
  const payload = files.payload()
  const form = new Forms(project).fitting(files, payload.document.root)
  const { text, renewed } = options.keepStripped
    ? { text: payload.text, renewed: [] as string[] }
    : renew(payload, { now: new Date(), randomBelow: (limit) => randomInt(limit) })
  const namesFolder = /[\\/]$/.test(options.out) || isFolder(options.out)
  // The project's file name must not lead out of the folder that the user chose.
  const template = namesFolder
    ? join(options.out, basename(form.fileName ?? (form.gvas ? '{name}.sav' : DEFAULT_FILE_NAME)))
    : options.out
  const fileName = fillFileName(basename(template), name, Payload.read(text, project.game))
  const out = realPath(resolve(dirname(template), fileName))
  await assertMayWrite(project, out, options.force ?? false)
  replaceFile(out, await toGameFile(encodeSave(text, form), save))
  const notes = strip
    .filter((rule) => rule.mode === 'remove' && !rule.optional && !renewed.includes(rule.id))
    .map((rule) => `"${stripRuleLabel(rule)}" was removed at capture, so the save lacks it.`)
    .concat(checksumNotes(payload.view, save.converter))
  return { name, written: [out], form: describeFormat({ ...save, form }), renewed, notes }
}

async function assertMayWrite(project: Project, out: string, force: boolean): Promise<void> {
  const { game } = project
  if (!checkDestination(project, out).isOccupied || force) return
  try {
    assertThisGame(Payload.read((await readSaveFile(out, game.settings.save)).text, game))
  } catch (error) {
    if (!(error instanceof StudioError) || error.code === 'no-converter') throw error
    throw new StudioError(
      'file-exists',
      `${out} exists and is not a save of ${game.settings.name}. Use --force to overwrite it.`,
    )
  }
}
