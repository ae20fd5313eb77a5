import { z } from 'zod'
import type { WriteResult } from '../formats/preset/stored'
import type { GameDefinition } from '../formats/project/game-model'
import { call } from './call'

export interface ProjectInfo {
  root: string
  definition: GameDefinition
}

export interface RecentProject {
  root: string
  name: string
}

export interface Template {
  id: string
  game: string
}

const folder = z.object({ folder: z.string().min(1) })

export const projectCalls = {
  openProject: call(folder).returns<ProjectInfo>(),
  closeProject: call(z.void()).returns<undefined>(),
  listRecentProjects: call(z.void()).returns<RecentProject[]>(),
  forgetRecentProject: call(folder).returns<undefined>(),
  listTemplates: call(z.void()).returns<Template[]>(),
  /** Both give the new project's folder, and do not open it. */
  createFromTemplate: call(folder.extend({ template: z.string() })).returns<string>(),
  prepareSample: call(z.void()).returns<string>(),
  makeDefaultPreset: call(z.object({ name: z.string() })).returns<WriteResult>(),
}
