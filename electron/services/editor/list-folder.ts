import { readdir } from 'node:fs/promises'
import { dirname, join, resolve, sep } from 'node:path'
import type { FolderListing } from '#shared/api/app'
import { isFolder } from '../storage/files/disk'

/** `path` if it is a folder, or else the nearest folder above it. */
function nearestFolder(path: string): string {
  return isFolder(path) || dirname(path) === path ? path : nearestFolder(dirname(path))
}

/** For browser mode's file picker, since a page's own gives no paths. */
export async function listFolder(wanted: string): Promise<FolderListing> {
  const path = nearestFolder(resolve(wanted))
  const entries = (await readdir(path, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.'))
    .map((entry) => ({
      name: entry.name,
      path: join(path, entry.name),
      isFolder: entry.isDirectory() || (entry.isSymbolicLink() && isFolder(join(path, entry.name))),
    }))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name))
  return { path, parent: dirname(path) === path ? null : dirname(path), separator: sep, entries }
}
