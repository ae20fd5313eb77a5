import type { Command } from 'commander'
import { studioCommand } from '../command'
import { report, warn } from '../output'
import { runWindow } from '../window'
import { editorProject, serve, withEditorOptions, type EditorOptions } from './serve'

export function openCommand(): Command {
  const command = studioCommand(
    'open',
    'Open the editor: in a window if Electron can run here, or else as "serve" does',
    'open --project demo',
    'open --sample',
  )
  return withEditorOptions(command).action(async (options: EditorOptions) => {
    const project = await editorProject(options)
    const obstacle = await runWindow(project?.root)
    if (obstacle === undefined) return report(options, { json: { window: true }, lines: [] })
    warn(`Starting in browser mode, because ${obstacle}.`)
    await serve(project, options)
  })
}
