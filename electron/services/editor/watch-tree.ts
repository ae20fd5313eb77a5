import { readdirSync, watch, type FSWatcher } from 'node:fs'
import { basename, dirname, join } from 'node:path'

/** One handle covers a whole tree there; and on Windows, one on each folder would keep others from renaming it. */
const WATCHES_TREES = process.platform === 'win32' || process.platform === 'darwin'

export type Stop = () => void

/** A folder that is missing or cannot be watched is no failure: a save still detects a change by its hashes. */
export function watchFolder(
  folder: string,
  onChange: (entry: string | null) => void,
  recursive = false,
): FSWatcher | undefined {
  try {
    return watch(folder, { recursive, persistent: false }, (_, entry) => onChange(entry)).on(
      'error',
      () => undefined,
    )
  } catch {
    return undefined
  }
}

/** Reports any change in `folder` or in those `subfolders` of it. */
export function watchTree(folder: string, subfolders: Iterable<string>, onChange: () => void): Stop {
  const watchers = WATCHES_TREES
    ? [watchFolder(folder, onChange, true)]
    : [...new Set(['.', ...subfolders])].map((name) => watchFolder(join(folder, name), onChange))
  // A switch of branch can remove the whole folder and bring it back.
  watchers.push(watchFolder(dirname(folder), (entry) => entry === basename(folder) && onChange()))
  return () => watchers.forEach((watcher) => watcher?.close())
}

/**
 * Reports which subfolder of `folder` came, went, or had a file change. Files get no handle of their own.
 * `null` means any of them: Windows sends an event without a name when its buffer has overflowed.
 */
export function watchSubfolders(folder: string, onChange: (name: string | null) => void): Stop {
  if (WATCHES_TREES) {
    const tree = watchFolder(folder, (entry) => onChange(entry?.replace(/[\\/].*/, '') ?? null), true)
    return () => tree?.close()
  }

  const children = new Map<string, FSWatcher>()
  const rewatch = (name: string): void => {
    children.get(name)?.close()
    const child = watchFolder(join(folder, name), () => onChange(name))
    if (child) children.set(name, child)
    else children.delete(name)
  }
  const parent = watchFolder(folder, (name) => {
    if (name) rewatch(name)
    onChange(name)
  })
  if (parent) readdirSync(folder).forEach(rewatch)
  return () => [parent, ...children.values()].forEach((watcher) => watcher?.close())
}
