import { StudioError, toFailure } from '#shared/base/errors'
import type { FindReport, Searched } from '#shared/operations/find/results'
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
    const { answers, searched, unreadable } = await askPresets(
      project,
      (files) => search.ask(files.name, files.card(), files.payload()) ?? [],
      onProgress,
    )
    return { presets: answers.flat(), searched, terms: search.termCounts, unreadable }
  })
}

/** One answer from each preset that can be read, in menu order. */
export async function askPresets<Answer>(
  project: Project,
  ask: (files: PresetFiles) => Answer,
  onProgress?: OnProgress,
): Promise<Searched & { answers: Answer[] }> {
  const answers: Answer[] = []
  const unreadable: Searched['unreadable'] = []
  const askOne = (name: string): void => {
    try {
      answers.push(ask(new PresetFiles(project, name)))
    } catch (error) {
      if (!(error instanceof StudioError)) throw error
      unreadable.push({ name, error: toFailure(error) })
    }
  }
  await mapPresets(
    listPresets(project).map(({ name }) => name),
    askOne,
    onProgress,
  )
  return { answers, searched: answers.length, unreadable }
}
