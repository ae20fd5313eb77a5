import { resolvePreset } from '#services/library/read'
import type { Command } from 'commander'
import { projectOf, studioCommand } from '../command'
import { report, warn } from '../output'
import { runWindow } from '../window'
import { editorProject, serve, withEditorOptions, type EditorOptions } from './serve'

export function openCommand(): Command {
  const command = studioCommand(
    'open',
    'Open the editor: in a window if Electron can run here, or else as "serve" does',
    'open --project demo',
    'open Ashen_Knight',
    'open --sample',
  ).argument('[name]', 'the preset to show')
  return withEditorOptions(command).action(async (wanted: string | undefined, options: EditorOptions) => {
    const project = await editorProject(options)
    const preset =
      wanted === undefined ? undefined : resolvePreset(project ?? (await projectOf(options)), wanted)
    const obstacle = await runWindow(project?.root, preset)
    if (obstacle === undefined) return report(options, { json: { window: true }, lines: [] })
    warn(`Starting in browser mode, because ${obstacle}.`)
    await serve(project, options, preset)
  })
}
