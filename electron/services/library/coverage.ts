import type { CatalogEntry } from '#shared/formats/project/catalog'
import type { CoverageReport } from '#shared/operations/find/results'
import { idPlacesOf, ownedIds } from '#shared/payload/catalog-ids'
import type { Project } from '../project/project'
import type { OnProgress } from './each-preset'
import { askPresets } from './find'

/** Which entries the presets hold. The default is every table whose ids a save can hold. */
export async function coverage(
  project: Project,
  wanted: readonly string[] = [],
  onProgress?: OnProgress,
): Promise<CoverageReport> {
  const { catalog } = project.game
  for (const table of wanted) catalog.assertHas(table)
  const bound = new Set(idPlacesOf(project.game).map(({ table }) => table))
  const tables =
    wanted.length > 0 ? [...new Set(wanted)] : catalog.tableNames.filter((name) => bound.has(name))
  const { answers, ...searched } = await askPresets(
    project,
    (files) => {
      const payload = files.payload()
      const held = ownedIds(payload, (table) => tables.includes(table))
      return new Set(held.flatMap(({ table, match }) => catalog.find(table, payload.textOf(match)) ?? []))
    },
    onProgress,
  )
  const counts = new Map<CatalogEntry, number>()
  for (const entries of answers) for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1)
  return {
    ...searched,
    tables: tables.map((table) => {
      const entries = catalog.entries(table)
      const covered = entries.filter((entry) => counts.has(entry))
      return {
        table,
        covered: covered.map(({ id }) => id),
        uncovered: entries.filter((entry) => !counts.has(entry)).map(({ id }) => id),
        presets: Object.fromEntries(covered.map((entry) => [entry.id, counts.get(entry) ?? 0])),
      }
    }),
  }
}
