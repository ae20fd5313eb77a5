import { StudioError } from '#shared/base/errors'
import { MAX_ICON_BYTES } from '#shared/base/limits'
import { compareText } from '#shared/base/wording'
import { IMAGE_FILE } from '#shared/formats/project/art'
import { readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readConfined, realPath } from '../storage/files/confined'
import { unlessMissing } from '../storage/files/disk'

/** The real path of a folder that the user named. */
export function artSource(folder: string): string {
  const path = realPath(resolve(folder))
  if (unlessMissing(() => statSync(path))?.isDirectory()) return path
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
