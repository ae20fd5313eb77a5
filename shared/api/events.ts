import type { Failure } from '../base/errors'
import type { VerifyResult } from '../operations/verify/report'
import type { ProjectInfo } from './project'

/** What the services tell the page without being asked. */
export interface StudioEvents {
  /** A project was opened or closed, or its files changed. */
  projectChanged: { project: ProjectInfo | null }
  /** The project's files changed and no longer load. The last good version stays in use. */
  projectBroken: { failure: Failure }
  /** These presets were added, changed or removed on disk, by anybody. */
  presetsChanged: { names: string[] }
  /** An image in the project's art folder was added, changed or removed. */
  artChanged: null
  /** Something went wrong beside an operation that succeeded. */
  warning: { message: string }
  progress: Progress
  presetVerified: VerifyResult
  /** The services' process died. The next call starts a new one. `isRepeated` if the one before had just died too. */
  servicesStopped: { isRepeated: boolean }
  menuCommand: { id: string }
  /** The user is closing a window that holds unsaved edits. */
  closeRequested: null
  /** `npm run dev` has rebuilt the page. */
  pageRebuilt: null
}

export interface Progress {
  id: number
  label: string
  done: number
  /** 0 while it is not known. */
  total: number
  isFinished: boolean
}

export type EventName = keyof StudioEvents
export type StudioEvent = { [Name in EventName]: { name: Name; data: StudioEvents[Name] } }[EventName]
