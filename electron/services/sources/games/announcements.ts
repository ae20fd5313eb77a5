import { oneLine } from '#shared/base/wording'
import {
  ANNOUNCEMENT_FILE_PATTERN,
  announcementFolder,
  announcementSchema,
  type Announcement,
} from '#shared/bridge/announcement'
import { readdir, readFile, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { decodeText } from '../../storage/files/text'
import { isAlive } from '../../storage/lock'

const MAX_ANNOUNCEMENT_BYTES = 64 * 1024

export interface FoundAnnouncement extends Announcement {
  file: string
}

export function gamesFolder(): string {
  return announcementFolder(process.env, homedir())
}

/** The announcements of processes that are still alive, by pid. */
export async function readAnnouncements(): Promise<FoundAnnouncement[]> {
  const folder = gamesFolder()
  const names = await readdir(folder).catch(() => [])
  const announcements = await Promise.all(
    names
      .filter((name) => ANNOUNCEMENT_FILE_PATTERN.test(name))
      .map((name) => readAnnouncement(join(folder, name))),
  )
  return announcements
    .filter((announcement) => announcement !== undefined)
    .filter(({ pid }) => isAlive(pid))
    .sort((a, b) => a.pid - b.pid)
}

async function readAnnouncement(file: string): Promise<FoundAnnouncement | undefined> {
  try {
    const stats = await stat(file)
    if (!stats.isFile() || stats.size > MAX_ANNOUNCEMENT_BYTES) return undefined
    const announcement = announcementSchema.parse(JSON.parse(decodeText(await readFile(file)).text))
    return { ...announcement, game: oneLine(announcement.game), file }
  } catch {
    // The game is still writing the file, or has just removed it.
    return undefined
  }
}
