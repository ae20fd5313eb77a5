import { LIBRARY_FOLDER } from '#shared/formats/preset/files'
import { existsSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { presetFinder, resolvePreset } from '../library/read'
import type { Project } from '../project/project'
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
    const [top, folder] = stepsInProject(project, target) ?? []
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

function stepsInProject({ root }: Project, target: string): string[] | undefined {
  const portable = target.replaceAll('\\', '/')
  const candidates = [resolve(portable), ...(existsSync(portable) ? [] : [resolve(root, portable)])].map(
    realPath,
  )
  const path = candidates.find((candidate) => isWithin(root, candidate))
  return path === undefined ? undefined : relative(root, path).split(sep)
}
