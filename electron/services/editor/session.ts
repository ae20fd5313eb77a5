import type { EventName, StudioEvent, StudioEvents } from '#shared/api/events'
import type { ProjectInfo } from '#shared/api/project'
import { StudioError, type Failure } from '#shared/base/errors'
import { openProject, type Project } from '../project/project'
import { onWarning } from '../storage/warnings'
import { PayloadMirror } from './payload-mirror'

type CleanUp = () => unknown
type ProjectHook = (project: Project) => CleanUp | undefined

const PROGRESS_INTERVAL_MS = 80

export function projectInfo({ root, game }: Project): ProjectInfo {
  return { root, definition: game.definition }
}

/** One run of the editor: the open project, and the line to the page. */
export class Session {
  current: Project | undefined
  /** Why the project that the editor was started with is not open. */
  startFailure: Failure | undefined
  readonly payloadInView = new PayloadMirror()
  private readonly listeners = new Set<(event: StudioEvent) => void>()
  private readonly projectHooks: ProjectHook[] = []
  private readonly projectCleanUps: (CleanUp | undefined)[] = []
  private readonly cleanUps: CleanUp[] = [onWarning((message) => this.emit('warning', { message }))]
  private lastProgressId = 0

  get project(): Project {
    if (!this.current) throw new StudioError('no-project', 'No project is open.')
    return this.current
  }

  /** Also reloads the open project. If `folder` does not load, the open project stays. */
  async open(folder: string): Promise<ProjectInfo> {
    const project = await openProject(folder)
    this.setProject(project)
    return projectInfo(project)
  }

  setProject(project: Project | undefined): void {
    for (const cleanUp of this.projectCleanUps.splice(0)) void cleanUp?.()
    this.current = project
    if (project) this.projectCleanUps.push(...this.projectHooks.map((hook) => hook(project)))
    this.emit('projectChanged', { project: project ? projectInfo(project) : null })
  }

  /** Runs `hook` for each project that is opened or reloaded, and what it returns when that one goes. */
  whileProjectOpen(hook: ProjectHook): void {
    this.projectHooks.push(hook)
    if (this.current) this.projectCleanUps.push(hook(this.current))
  }

  emit<Name extends EventName>(name: Name, data: StudioEvents[Name]): void {
    for (const listener of this.listeners) listener({ name, data } as StudioEvent)
  }

  /** Returns the function that stops listening. */
  listen(listener: (event: StudioEvent) => void): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** Shows a progress bar for as long as `work` takes. */
  async withProgress<Result>(
    label: string,
    work: (report: (done: number, total: number) => void) => Promise<Result>,
  ): Promise<Result> {
    const progress = { id: ++this.lastProgressId, label, done: 0, total: 0, isFinished: false }
    let reportedAt = Date.now()
    this.emit('progress', progress)
    try {
      return await work((done, total) => {
        if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return
        reportedAt = Date.now()
        this.emit('progress', { ...progress, done, total })
      })
    } finally {
      this.emit('progress', { ...progress, isFinished: true })
    }
  }

  onClose(cleanUp: CleanUp): void {
    this.cleanUps.push(cleanUp)
  }

  async close(): Promise<void> {
    const cleanUps = [...this.projectCleanUps.splice(0), ...this.cleanUps.splice(0)]
    await Promise.allSettled(cleanUps.map(async (cleanUp) => cleanUp?.()))
  }
}
