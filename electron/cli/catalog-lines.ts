import { countOf, listOf } from '#shared/base/wording'
import type { CatalogChanges, ImportRename, TableChange } from '#shared/setup/catalog-import'
import type { RenameEffects } from '#shared/setup/rename-id/report'

export function catalogChangeLines(changes: CatalogChanges, source: 'file' | 'game'): string[] {
  return [
    ...changes.tables.flatMap(tableLines),
    ...changes.bindings.map(({ path, table }) => `${path} holds ids of "${table}".`),
    ...changes.renames.map((rename) => renameLine(rename, source)),
    ...effectLines(changes),
    ...changes.notes,
  ]
}

function tableLines({ table, unchanged, updatedFields, ...ids }: TableChange): string[] {
  const changes = Object.entries(ids).filter(([, some]) => some.length > 0)
  return [
    `Table "${table}": ${countOf(unchanged, 'entry', 'entries')} unchanged`,
    ...changes.map(
      ([kind, some]) =>
        `  ${some.length} ${kind}: ${listOf(some)}${kind === 'updated' ? ` (${listOf(updatedFields)})` : ''}`,
    ),
  ]
}

function renameLine({ from, to, isDeclared, isApplied }: ImportRename, source: string): string {
  if (isApplied) return `${from} is renamed to ${to}${isDeclared ? `, by the ${source}'s redirect` : ''}.`
  return `${from} looks renamed to ${to}. If it is: preset-studio catalog rename "${from}" "${to}" --merge`
}

export function effectLines({ presets, mentions }: RenameEffects): string[] {
  const outcomes = presets.map(({ name, status, error, changes }) => {
    const detail = error?.message ?? changes.join(' ')
    if (status === 'changed') return `${name}: ${detail}`
    return `${name}: ${status === 'skipped' ? 'locked' : status}. ${detail}`
  })
  return [...outcomes, ...mentions].map((line) => `  ${line}`)
}
