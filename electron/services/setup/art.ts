import { StudioError } from '#shared/base/errors'
import { freeName } from '#shared/base/wording'
import type { ArtSettings } from '#shared/formats/project/art'
import type { GameModel } from '#shared/formats/project/game-model'
import type { Payload } from '#shared/payload/payload'
import { matchArt, type ArtMatch } from '#shared/setup/art-match'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { artSource, listImages } from '../project/art-folder'
import { ensureWritable } from '../storage/checkout'
import { confinedPath, isWithin, realPath } from '../storage/files/confined'
import { readIfPresent, unlessMissing } from '../storage/files/disk'

export interface ArtPlan extends ArtMatch {
  /** What the project file's `art` becomes. */
  settings: ArtSettings
  /** The folder to copy the images from. Nothing if it is inside the project, and so used where it is. */
  copyFrom: string | undefined
}

/** What bringing in the images of `folder` would give. It writes nothing, and the project need not exist yet. */
export function planArt(
  { root, game }: { root: string; game: GameModel },
  folder: string,
  payloads: readonly Payload[],
): ArtPlan {
  const [source, project] = [artSource(folder), realPath(resolve(root))]
  const files = listImages(source)
  if (files.length === 0) throw new StudioError('usage', `${source} holds no PNG, JPEG or WebP images.`)
  const match = matchArt(game, files, payloads)
  const isInside = isWithin(project, source)
  const home = isInside
    ? relative(project, source).replaceAll(sep, '/') || '.'
    : (game.settings.art?.folder ?? freeFolder(project))
  return {
    ...match,
    settings: { ...game.settings.art, folder: home, ...(match.column && { column: match.column }) },
    copyFrom: isInside ? undefined : source,
  }
}

/**
 * Copies the images that are new or changed. They bypass `commit`: their originals stay where
 * they were, and the history has no use for thousands of pictures.
 */
export function copyArt(root: string, { copyFrom, settings }: ArtPlan): void {
  if (copyFrom === undefined) return
  const home = confinedPath(root, settings.folder)
  const copies = listImages(copyFrom)
    .map((file) => ({ from: join(copyFrom, file), file: `${settings.folder}/${file}` }))
    // The project may lie inside the folder that is copied.
    .filter(({ from }) => !isWithin(home, from))
    .map((copy) => ({ ...copy, to: confinedPath(root, copy.file) }))
    .filter(({ from, to }) => !readIfPresent(to)?.equals(readFileSync(from)))
  const files = copies.map(({ file }) => file)
  ensureWritable(root, files)
  for (const { from, to } of copies) {
    mkdirSync(dirname(to), { recursive: true })
    // A plain copy would carry over the read-only mark that Perforce puts on the original.
    writeFileSync(to, readFileSync(from))
  }
}

/** A project may share its folder with other things, which must not be mixed with the copies. */
function freeFolder(root: string): string {
  const taken = (unlessMissing(() => readdirSync(root)) ?? []).map((name) => name.toLowerCase())
  return freeName('art', taken)
}
