import { z } from 'zod'
import type { StoredPreset, WriteResult } from '../../formats/preset/stored'
import type { GameDefinition } from '../../formats/project/game-model'

/** The pick that leaves a role without a field. */
export const NO_FIELD = '-'

const side = z.int().min(1).max(1000)

/** What the user says where the data cannot, or where the proposal is wrong. */
export const sheetOptionsSchema = z.object({
  /** Sizes by the id or name of a grid. "" is the only or main bag. */
  grids: z.record(z.string(), z.object({ columns: side.optional(), rows: side.optional() })).optional(),
  /** By `PART.ROLE`. */
  picks: z.record(z.string(), z.string()).optional(),
  /** The ids of the parts to leave out. */
  without: z.array(z.string()).optional(),
  /** The paths of lists that hold items, though they were not recognised. */
  lists: z.array(z.string()).optional(),
  /** A folder of images for the catalog's entries. */
  art: z.string().optional(),
  /** For a form: adds what it needs to draw the sheet, and ignores choices about parts that have gone. */
  preview: z.boolean().optional(),
  dryRun: z.boolean().optional(),
})

export type SheetOptions = z.infer<typeof sheetOptionsSchema>

export interface PartRole {
  role: string
  label: string
  value: string
  options: { value: string; label: string }[]
}

/** Something on the sheet that can be corrected or left out. */
export interface SheetPart {
  id: string
  title: string
  /** The list or map that it shows. */
  path: string
  summary: string
  isOn: boolean
  /** Containers can be renamed, with the role `name`. */
  isContainer?: boolean
  /** Only grids have one. `isOpen` if neither the saves nor the user have said it. */
  size?: { columns: number | undefined; rows: number | undefined; isOpen: boolean }
  roles: PartRole[]
}

/** A field that holds the ids of a catalog table. */
export interface TableBinding {
  path: string
  table: string
}

export interface SheetProposal {
  parts: SheetPart[]
  /** The new ones only. */
  bindings: TableBinding[]
  /** The lists that no part shows. */
  otherLists: { path: string; title: string }[]
  tabs: string[]
  /** How well the images fit, in words. */
  art?: string
  notes: string[]
  /** The project as it would be, and a character without its identity. */
  preview?: { definition: GameDefinition; preset: StoredPreset }
}

export interface SheetResult extends SheetProposal, WriteResult {
  /** Whether the project file changes, or after a dry run would. */
  isChanged: boolean
}
