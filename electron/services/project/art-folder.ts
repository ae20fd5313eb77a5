import { StudioError, unlessFailing } from '#shared/base/errors'
import { MAX_ICON_BYTES } from '#shared/base/limits'
import { compareText } from '#shared/base/wording'
import type { Problem } from '#shared/findings/finding'
import { IMAGE_FILE } from '#shared/formats/project/art'
import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { confinedPath, readConfined, realPath } from '../storage/files/confined'
import { isFolder, unlessMissing } from '../storage/files/disk'
import type { Project } from './project'

/** The real path of a folder that the user named. */
export function artSource(folder: string): string {
  const path = realPath(resolve(folder))
  if (isFolder(path)) return path
  throw new StudioError('no-file', `There is no folder at ${path}.`, { file: path })
}

/** The images in and below `folder`, with forward slashes. It opens none of them, and follows no link. */
export function listImages(folder: string): string[] {
  const entries = unlessMissing(() => readdirSync(folder, { withFileTypes: true })) ?? []
  return entries
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((entry) => {
      const { name } = entry
      if (entry.isDirectory()) return listImages(join(folder, name)).map((file) => `${name}/${file}`)
      return entry.isFile() && IMAGE_FILE.test(name) ? [name] : []
    })
}

/** Nothing for a file that is missing or is not named as an image. `folder` is a real path. */
export function readImage(folder: string, file: string): Buffer | undefined {
  return IMAGE_FILE.test(file) ? readConfined(folder, file, MAX_ICON_BYTES) : undefined
}

/** Only a note, since a build machine may well leave the art out. */
export function artProblems({ root, game }: Project): Problem[] {
  const { art, severities } = game.settings
  const path = art && unlessFailing(() => confinedPath(root, art.folder))
  if (!art || (path && isFolder(path))) return []
  const code = 'missing-art'
  const message = `The art folder "${art.folder}" ${path ? 'does not exist' : 'lies outside the project, so it is not read'}.`
  return [{ code, severity: severities[code] ?? 'info', path: ['art', 'folder'], message }]
}
