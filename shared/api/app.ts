import { z } from 'zod'
import type { Failure } from '../base/errors'
import { programsSchema, type Programs } from '../formats/programs'
import { call } from './call'
import type { ProjectInfo } from './project'

const pathRequestSchema = z.object({
  kind: z.enum(['file', 'folder', 'save']),
  title: z.string(),
  multiple: z.boolean().optional(),
  /** A folder, or for `save` a suggested file, whose name alone will do. */
  startAt: z.string().optional(),
  /** Without dots. */
  extensions: z.array(z.string()).optional(),
})

const menuCommandSchema = z.object({
  id: z.string(),
  label: z.string(),
  shortcut: z.string().optional(),
  enabled: z.boolean(),
})

const menuSchema = z.object({ label: z.string(), groups: z.array(z.array(menuCommandSchema)) })

export type PathRequest = z.infer<typeof pathRequestSchema>
export type NativeMenu = z.infer<typeof menuSchema>

export interface FolderListing {
  path: string
  parent: string | null
  separator: string
  entries: { name: string; path: string; isFolder: boolean }[]
}

export interface StartState {
  project: ProjectInfo | null
  /** Why the project that was asked for is not open. */
  failure?: Failure
  /** What `remember` was given in earlier runs. */
  remembered: Record<string, unknown>
}

export const appCalls = {
  start: call(z.void()).returns<StartState>(),
  remember: call(z.object({ key: z.string(), value: z.json() })).returns<undefined>(),
  readCheckoutCommand: call(z.void()).returns<string[]>(),
  setCheckoutCommand: call(z.array(z.string())).returns<undefined>(),
  readPrograms: call(z.void()).returns<Programs>(),
  setPrograms: call(programsSchema).returns<undefined>(),
  listFolder: call(z.object({ path: z.string().optional() })).returns<FolderListing>(),
}

/** Answered by the desktop app's main process, so that they never wait for the services. */
export const desktopCalls = {
  pickPaths: call(pathRequestSchema).returns<string[]>(),
  showInFolder: call(z.object({ path: z.string() })).returns<undefined>(),
  setMenus: call(z.array(menuSchema)).returns<undefined>(),
  setTheme: call(z.enum(['system', 'dark', 'light'])).returns<undefined>(),
  setUnsaved: call(z.boolean()).returns<undefined>(),
  editText: call(z.enum(['undo', 'redo'])).returns<undefined>(),
  closeWindow: call(z.void()).returns<undefined>(),
}

/** The end of the page's address that has it start on a preset. */
export function presetFragment(preset: string | undefined): string {
  return preset === undefined ? '' : `#preset=${encodeURIComponent(preset)}`
}
