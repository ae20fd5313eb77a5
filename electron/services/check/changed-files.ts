import { LIBRARY_FOLDER, PROJECT_FILE } from '#shared/formats/preset/files'
import { existsSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { presetFinder, resolvePreset } from '../library/read'
import type { Project } from '../project/project'
import { repositoryRoot } from '../project/repository'
import { isWithin, realPath } from '../storage/files/confined'

/**
 * What to check for a mix of preset names and changed paths, as a pre-submit hook passes them. A JSON file
 * of the project outside the library affects every preset, and a file that is none of the project's affects none.
 */
export function scopeOf(
  project: Project,
  targets: readonly string[],
): { names?: string[]; withProject: boolean } {
  const find = presetFinder(project)
  const names = new Set<string>()
  let withProject = false
  for (const target of targets) {
    if (!/[\\/.]/.test(target) && (find(target) || !existsSync(target))) {
      names.add(find(target) ?? resolvePreset(project, target))
      continue
    }
    const isDepotPath = /^\/\/[^/]/.test(target) && !project.root.startsWith('\\\\')
    const [top, folder] = (isDepotPath ? stepsInDepot : stepsInProject)(project, target) ?? []
    if (top === undefined) continue
    if (top.toLowerCase() !== LIBRARY_FOLDER) {
      if (top === '' || /\.json$/i.test(target)) return { withProject: true }
      continue
    }
    if (folder === undefined) return { withProject: true }
    const name = find(folder)
    // A deleted preset cannot be checked, but may have been the default.
    if (name === undefined) withProject = true
    else names.add(name)
  }
  return { names: [...names], withProject }
}

/** Only Perforce knows how a depot maps to the disk, so its paths are recognised by their ends. */
function stepsInDepot({ game }: Project, target: string): string[] | undefined {
  const path = target.replace(/[#@].*/, '').replace(/%(40|23|25|2a)/gi, decodeURIComponent)
  const inLibrary = new RegExp(`/${LIBRARY_FOLDER}/(?:([^/.*][^/]*)/|\\.\\.\\.|\\*)`, 'gi')
  const library = [...path.matchAll(inLibrary)].at(-1)
  if (library) return library[1] ? [LIBRARY_FOLDER, library[1]] : [LIBRARY_FOLDER]
  const own = [PROJECT_FILE, game.settings.schema, game.settings.catalog, '...']
  return own.some((file) => path.toLowerCase().endsWith(`/${file.toLowerCase()}`)) ? [''] : undefined
}

/** A relative path may be from the working folder, the repository or the project. One that is gone fits any of them. */
function stepsInProject(project: Project, target: string): string[] | undefined {
  const { root } = project
  const portable = target.replaceAll('\\', '/')
  const repository = repositoryRoot(project)
  const bases = existsSync(portable) ? ['.'] : [...(repository === root ? [] : [repository]), '.', root]
  const candidates = bases.map((base) => realPath(resolve(base, portable)))
  const path = candidates.find((candidate) => isWithin(root, candidate))
  return path === undefined ? undefined : relative(root, path).split(sep)
}
