import { groupBy } from '../../base/group-by'
import { CARD_FILE } from '../../formats/preset/files'

/** What an operating system or a tool leaves in a folder or an archive. */
const LITTER = /^(\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini)$/i
/** What a ticket holds beside its saves. */
const MEDIA = /\.(png|jpe?g|gif|bmp|webp|mp4|mov|mkv|webm|avi|pdf|docx?|xlsx?|m?dmp|log|md|html?)$/i
const COOKED_FILE = /^((?:.*\/)?Preset_[\w-]+)\.(?:json|png|jpg|sav)$/

export interface ImportGroup<File> {
  /** A preset's folder, or the main file. */
  path: string
  files: File[]
}

export function isLitter(name: string): boolean {
  return LITTER.test(name)
}

export function isMedia(path: string): boolean {
  return MEDIA.test(path)
}

/** The files that make one preset together: a preset's folder, a cooked preset with its icon, or one file alone. */
export function groupForImport<File extends { path: string }>(files: readonly File[]): ImportGroup<File>[] {
  const paths = new Set(files.map(({ path }) => path))
  const groupOf = ({ path }: File): string => {
    for (let end = path.lastIndexOf('/'); end >= 0; end = end > 0 ? path.lastIndexOf('/', end - 1) : -1)
      if (paths.has(path.slice(0, end + 1) + CARD_FILE)) return path.slice(0, end + 1)
    const cooked = path.replace(COOKED_FILE, '$1.json')
    return paths.has(cooked) ? cooked : path
  }
  return [...groupBy(files, groupOf)].map(([path, files]) => ({
    path: path.replace(/\/$/, ''),
    files,
  }))
}
