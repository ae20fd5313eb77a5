import { StudioError } from '#shared/base/errors'
import { relative, resolve, sep } from 'node:path'
import { isWithin, realPath } from '../storage/files/confined'
import { findUpwards } from '../storage/install'
import type { Project } from './project'

/** The git work tree that holds the project, or else the project itself. */
export function repositoryRoot({ root }: Project): string {
  return findUpwards(root, '.git') ?? root
}

/** What goes before a project's files in a report, since annotations attach by their path in the repository. */
export function reportPathPrefix(project: Project, reportRoot = repositoryRoot(project)): string {
  const top = realPath(resolve(reportRoot))
  if (!isWithin(top, project.root)) throw new StudioError('usage', `The project is not inside ${top}.`)
  const route = relative(top, project.root).replaceAll(sep, '/')
  return route && `${route}/`
}
