import { oneLine } from '../../base/wording'
import type { Match } from '../../json/pattern'
import { describeValue } from '../../payload/naming'
import type { Payload } from '../../payload/payload'

/** Folders are polled, which also works on a network share and on a folder that does not exist yet. */
export const FOLDER_POLL_MS = 1000

/** A save at a glance, as a load menu would show it. */
export interface SaveSummary {
  name?: string
  playTimeSeconds?: number
  location?: string
  /** What sets it apart from an ordinary save, such as being a backup. */
  note?: string
}

export interface FolderSave extends SaveSummary {
  /** Relative to the folder. Games name saves by character id, so show the other fields instead. */
  file: string
  /** ISO 8601. */
  savedAt: string
  hasThumbnail: boolean
  /** Set while the file does not parse and has only just changed. */
  writing?: true
  /** Why the file cannot be read. */
  problem?: string
}

export interface SaveListing {
  folder: string
  /** Newest first. */
  saves: FolderSave[]
  /** How many older files were left out. */
  omitted: number
}

export function summarize(payload: Payload): SaveSummary {
  const { name, playTimeSeconds, location } = payload.game.settings.save.summary
  const find = (path?: string): Match | undefined =>
    path === undefined ? undefined : payload.select(path)[0]
  const words = (match?: Match): string | undefined =>
    (match && oneLine(describeValue(payload, match))) || undefined
  const seconds = find(playTimeSeconds)?.value
  return {
    name: words(find(name)),
    playTimeSeconds: typeof seconds === 'number' && seconds >= 0 ? seconds : undefined,
    location: words(find(location)),
  }
}

/** "1:05:09", or "5:09" under an hour. */
export function formatPlayTime(totalSeconds: number): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0')
  const hours = Math.floor(totalSeconds / 3600)
  const minutes = Math.floor(totalSeconds / 60) % 60
  const seconds = twoDigits(Math.floor(totalSeconds) % 60)
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`
}

/** "Ashen Gate · 1:05:09 played". */
export function describeSummary({ location, playTimeSeconds, note }: SaveSummary): string {
  const played = playTimeSeconds === undefined ? undefined : `${formatPlayTime(playTimeSeconds)} played`
  return [note, location, played].filter(Boolean).join(' · ')
}
