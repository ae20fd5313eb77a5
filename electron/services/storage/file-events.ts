import { splitPresetFile } from '#shared/formats/preset/files'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { EffectiveChange } from './keep-versions'
import type { Life } from './life'
import type { FileEvents } from './perforce'
import { isStateFile } from './state-folder'

/** What a commit that is about to be applied means to version control. `moves` are those of attachments. */
export function fileEvents(
  root: string,
  changes: readonly EffectiveChange[],
  moves: FileEvents['moved'],
  lives: ReadonlyMap<string, Life> | undefined,
): FileEvents {
  /** The same for a file before and after its preset is renamed. */
  const identityOf = (path: string): string => {
    const { name = '', file } = splitPresetFile(path) ?? {}
    return lives?.has(name) ? `${lives.get(name)}\0${file}` : path
  }
  const gone = new Map(
    changes.flatMap(({ file, bytes }) => (bytes ? [] : [[identityOf(file), file] as const])),
  )
  const events: FileEvents = { added: [], removed: [], moved: [] }
  const note = (from: string | undefined, to: string | undefined): void => {
    const [source, target] = [from, to].map((file) => (file && !isStateFile(file) ? file : undefined))
    if (source && target) events.moved.push([source, target])
    else if (source) events.removed.push(source)
    else if (target) events.added.push(target)
  }
  for (const { file } of changes.filter(({ bytes }) => bytes)) {
    const from = gone.get(identityOf(file))
    gone.delete(identityOf(file))
    if (from || !existsSync(join(root, file))) note(from, file)
  }
  for (const file of gone.values()) note(file, undefined)
  for (const [from, to] of moves) note(from, to)
  return events
}
