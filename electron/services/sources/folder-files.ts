import { StudioError } from '#shared/base/errors'
import { compareText } from '#shared/base/wording'
import type { SourceOf } from '#shared/formats/project/sources'
import { readdir, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { expandHome } from '../storage/files/typed-path'
import { userFolder } from '../storage/install'
import { assertApproved } from './access/host-approval'

/** `\\server\share`, `//server/share`, and the long forms that start with `\\?\` or `\\.\`. */
const NETWORK_PATH = /^[\\/]{2}(?:[?.][\\/]UNC[\\/])?([^\\/]+)/i

export interface SaveFile {
  /** Relative to the folder, with forward slashes. */
  file: string
  path: string
  modifiedMs: number
  size: number
}

/** A variable that is not set stays as it is written, and so shows in the message about the missing folder. */
function expandPath(path: string): string {
  const valueOf = (variable: string): string | undefined =>
    variable === 'PRESET_STUDIO_HOME' ? userFolder() : process.env[variable]
  return expandHome(path).replace(/\$\{(\w+)\}/g, (written, variable: string) => valueOf(variable) || written)
}

/** Windows signs in to a share just to list it, so a folder on one needs approval like any host. */
export function shareOrigin({ path }: SourceOf<'folder'>): string | undefined {
  const server = NETWORK_PATH.exec(expandPath(path))?.[1]
  return server && `file://${server.toLowerCase()}`
}

export async function locateFolder(projectRoot: string, source: SourceOf<'folder'>): Promise<string> {
  const origin = shareOrigin(source)
  if (origin) assertApproved({ origin })
  const folder = resolve(projectRoot, expandPath(source.path))
  if ((await stat(folder).catch(() => undefined))?.isDirectory()) return folder
  throw new StudioError('no-file', `There is no folder at ${folder} yet. Save once in the game.`)
}

/** The files that match `pattern`, newest first. */
export async function findSaveFiles(folder: string, pattern: string): Promise<SaveFile[]> {
  let found = ['']
  for (const step of pattern.split('/').map(wildcardMatcher)) {
    const levels = await Promise.all(
      found.map(async (parent) => {
        const names = await readdir(join(folder, parent)).catch(() => [])
        return names.filter((name) => step.test(name)).map((name) => (parent ? `${parent}/${name}` : name))
      }),
    )
    found = levels.flat()
  }
  const files = await Promise.all(
    found.map(async (file): Promise<SaveFile[]> => {
      const path = join(folder, file)
      const stats = await stat(path).catch(() => undefined)
      return stats?.isFile() ? [{ file, path, modifiedMs: stats.mtimeMs, size: stats.size }] : []
    }),
  )
  return files.flat().sort((a, b) => b.modifiedMs - a.modifiedMs || compareText(a.file, b.file))
}

function wildcardMatcher(step: string): RegExp {
  const literals = step.split(/\*+/).map((literal) => literal.replace(/[\\^$.+?()[\]{}|]/g, '\\$&'))
  return new RegExp(`^${literals.join('.*')}$`, 'i')
}
