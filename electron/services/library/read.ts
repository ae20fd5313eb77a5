import { StudioError, toFailure } from '#shared/base/errors'
import { CARD_FILE, LIBRARY_FOLDER } from '#shared/formats/preset/files'
import { findByName, suggestName } from '#shared/formats/preset/name'
import { compareMenuOrder } from '#shared/formats/preset/order'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { closest, distance } from 'fastest-levenshtein'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Project } from '../project/project'
import { confinedPath } from '../storage/files/confined'
import { ignoringErrors, unlessMissing } from '../storage/files/disk'
import { PresetFiles } from './preset-files'

/** Every folder of the library is a preset, however it got there; but an empty one is what Perforce leaves of a deleted preset. */
export function presetNames({ root }: Project): string[] {
  const library = confinedPath(root, LIBRARY_FOLDER)
  const holdsFiles = (folder: string): boolean =>
    existsSync(join(folder, CARD_FILE)) || Boolean(ignoringErrors(() => readdirSync(folder))?.length)
  const names = unlessMissing(() => readdirSync(library)) ?? []
  return names.filter((name) => !name.startsWith('.') && holdsFiles(join(library, name)))
}

/** In menu order. One preset that cannot be read hides no other. */
export function listPresets(project: Project): PresetSummary[] {
  return presetNames(project)
    .map((name) => readSummary(project, name))
    .sort((a, b) =>
      compareMenuOrder({ name: a.name, order: a.card?.order }, { name: b.name, order: b.card?.order }),
    )
}

export function readSummary(project: Project, name: string): PresetSummary {
  try {
    return { name, card: new PresetFiles(project, name).card() }
  } catch (error) {
    return { name, failure: toFailure(error) }
  }
}

/**
 * Gives the folder name of the preset that a word names: in any case, with or without the asset prefix, or by an alias.
 * It lists the library once for any number of words, and reads the cards only if it needs their aliases.
 */
export function presetFinder(project: Project): (wanted: string) => string | undefined {
  const folders = presetNames(project).map((name) => ({ name }))
  let cards: PresetSummary[] | undefined
  return (wanted) =>
    (findByName(folders, wanted) ?? findByName((cards ??= listPresets(project)), wanted))?.name
}

export function findPreset(project: Project, wanted: string): string | undefined {
  return presetFinder(project)(wanted)
}

export function resolvePreset(project: Project, wanted: string): string {
  return findPreset(project, wanted) ?? noSuchPreset(project, wanted)
}

/** Each preset once, however often it is named. */
export function resolvePresets(project: Project, wanted: readonly string[]): string[] {
  const find = presetFinder(project)
  return [...new Set(wanted.map((word) => find(word) ?? noSuchPreset(project, word)))]
}

function noSuchPreset(project: Project, wanted: string): never {
  const names = presetNames(project)
  const nearest = names.length > 0 ? closest(wanted, names) : undefined
  const isNear =
    nearest !== undefined && distance(wanted.toLowerCase(), nearest.toLowerCase()) <= nearest.length / 2
  const hint = isNear
    ? `The nearest name is ${nearest}.`
    : nearest
      ? '"preset-studio list" names them all.'
      : 'The library is empty.'
  throw new StudioError('no-preset', `There is no preset "${wanted}". ${hint}`)
}

export function assertUnlocked({ name, card }: PresetSummary): void {
  if (card?.locked)
    throw new StudioError('locked', `${name} is locked, so its payload cannot change. Unlock it first.`)
}

/** A valid name made from `text` that no preset answers to, by name or by alias. */
export function freePresetName(project: Project, text: string): string {
  return suggestName(text, takenNames(project))
}

export function takenNames(project: Project): string[] {
  return listPresets(project).flatMap(({ name, card }) => [name, ...(card?.aliases ?? [])])
}
