import { z } from 'zod'
import type { HostAccess } from '../../formats/hosts'
import type { SourceSettings } from '../../formats/project/sources'

/** Which game and player to work with. With neither `pid` nor `source`: the project's one running game. */
export const gameChoiceSchema = z.object({
  pid: z.int().min(1).optional(),
  /** The name of an Unreal source. */
  source: z.string().optional(),
  /** The default is the game's first player. */
  player: z.int().min(0).optional(),
  /** How long to keep trying while the game is absent or still loading. */
  waitSeconds: z.number().min(0).optional(),
})

/** Where to get one save from. */
export const saveSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file'), path: z.string() }),
  gameChoiceSchema.extend({ kind: z.literal('game') }),
  /** `save` is a file of the folder, or its position from 1. The default is the newest. */
  z.object({ kind: z.literal('folder'), source: z.string(), save: z.string().optional() }),
  z.object({ kind: z.literal('backend'), source: z.string(), id: z.string() }),
])

export type GameChoice = z.infer<typeof gameChoiceSchema>
export type SaveSource = z.infer<typeof saveSourceSchema>

/** One of a project's sources, as it stands for this user. */
export interface SourceSummary {
  name: string
  type: SourceSettings['type']
  label: string
  /** Its folder, or the origin of its host. */
  location: string
  /** What the user has to approve before it can be used. */
  needsApproval?: HostAccess
}
