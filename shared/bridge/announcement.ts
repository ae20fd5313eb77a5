import { z } from 'zod'

/** What a running game writes to `<pid>.json` in the announcement folder. */
export const announcementSchema = z.object({
  protocol: z.number(),
  pid: z.int().min(1),
  port: z.int().min(1).max(65535),
  token: z.string(),
  game: z.string(),
})

export type Announcement = z.infer<typeof announcementSchema>

export const ANNOUNCEMENT_FILE_PATTERN = /^\d+\.json$/

export function announcementFile(pid: number): string {
  return `${pid}.json`
}

/** Where games announce themselves. Every engine plugin uses the same rule, so no studio setting affects it. */
export function announcementFolder(env: Record<string, string | undefined>, homeFolder: string): string {
  return env.PRESET_BRIDGE_DIR || `${homeFolder}/.preset-studio/games`
}
