import { prepareSample } from '#services/project/create'
import type { Project } from '#services/project/project'
import { findUpwards } from '#services/storage/install'
import { presetFragment } from '#shared/api/app'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import { InvalidArgumentError, type Command } from 'commander'
import { projectOf, studioCommand, untilStopped, wholeNumber, type CommonOptions } from '../command'
import { report, warn } from '../output'

const MAX_PORT = 65_535

export interface EditorOptions extends CommonOptions {
  sample?: boolean
  port?: number
}

function portNumber(typed: string): number {
  if (wholeNumber(typed) > MAX_PORT) throw new InvalidArgumentError(`It must be at most ${MAX_PORT}.`)
  return Number(typed)
}

export function withEditorOptions(command: Command): Command {
  return command
    .option('--sample', 'work on your own copy of the sample project')
    .option('--port <number>', "browser mode's port on 127.0.0.1 (default: any free one)", portNumber)
}

/** Nothing where no project is named or near: the editor then starts on its welcome page. */
export async function editorProject(options: EditorOptions): Promise<Project | undefined> {
  if (options.sample) return projectOf({ project: await prepareSample() })
  return options.project || findUpwards(process.cwd(), PROJECT_FILE) ? projectOf(options) : undefined
}

export async function serve(
  project: Project | undefined,
  options: EditorOptions,
  preset?: string,
): Promise<void> {
  const { startServer } = await import('../../server/server')
  const { url: address, close } = await startServer(project, options.port)
  const url = address + presetFragment(preset)
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void close().finally(() => process.exit()))
  report(options, { json: { url }, lines: [url] })
  if (process.stderr.isTTY) warn('Open that address in your browser. Ctrl+C stops the editor.')
  return untilStopped()
}

export function serveCommand(): Command {
  const command = studioCommand(
    'serve',
    'Run the editor for a browser on this machine, and print its address',
    'serve --port 4800',
  )
  return withEditorOptions(command).action(async (options: EditorOptions) =>
    serve(await editorProject(options), options),
  )
}
