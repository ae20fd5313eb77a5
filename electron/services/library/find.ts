import { StudioError, toFailure } from '#shared/base/errors'
import type { FindReport } from '#shared/operations/find/results'
import { Search } from '#shared/operations/find/search'
import type { Project } from '../project/project'
import { readConsistently } from '../storage/commit'
import { mapPresets, type OnProgress } from './each-preset'
import { PresetFiles } from './preset-files'
import { listPresets } from './read'

/** The presets whose content answers a query, in menu order. */
export function findPresets(project: Project, query: string, onProgress?: OnProgress): Promise<FindReport> {
  return readConsistently(project, async () => {
    const search = new Search(query)
    const names = listPresets(project).map(({ name }) => name)
    const unreadable: FindReport['unreadable'] = []
    const ask = (name: string): FindReport['presets'] => {
      try {
        const files = new PresetFiles(project, name)
        const found = search.ask(name, files.card(), files.payload())
        return found ? [found] : []
      } catch (error) {
        if (!(error instanceof StudioError)) throw error
        unreadable.push({ name, error: toFailure(error) })
        return []
      }
    }
    const presets = (await mapPresets(names, ask, onProgress)).flat()
    return { presets, searched: names.length - unreadable.length, terms: search.termCounts, unreadable }
  })
}
