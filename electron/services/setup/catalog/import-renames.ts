import { Catalog, type CatalogEntry } from '#shared/formats/project/catalog'
import type { GameModel } from '#shared/formats/project/game-model'
import type { CatalogImportOptions, ImportRename } from '#shared/setup/catalog-import'
import { renameInCatalog } from '#shared/setup/rename-id/in-catalog'
import { likelyRenames } from '#shared/setup/rename-id/likely-renames'
import type { Sheet } from './rows'

/** The renames that a file declares and the catalog does not know yet, and those that its entries suggest. */
export function renamesIn(
  { catalog, ignoreCase }: GameModel,
  { redirects = [] }: Pick<Sheet, 'redirects'>,
  byTable: ReadonlyMap<string, CatalogEntry[]>,
  accepted: CatalogImportOptions['rename'],
): ImportRename[] {
  const incoming = new Catalog({ formatVersion: 1, tables: Object.fromEntries(byTable) }, ignoreCase)
  const tableOf = (tables: Catalog, id: string): string | undefined =>
    tables.tableNames.find((table) => tables.table(table).own(id))
  const declared = newestNames(redirects).flatMap(({ from, to }): ImportRename[] => {
    const table = tableOf(incoming, to) ?? tableOf(catalog, to)
    if (table === undefined || tableOf(incoming, from) !== undefined) return []
    const known = catalog.table(table).redirectOf(from)
    const isKnown = known !== undefined && known === catalog.table(table).own(to)
    return isKnown ? [] : [{ table, from, to, isDeclared: true, isApplied: true }]
  })
  const isFree = ({ id }: CatalogEntry): boolean => !declared.some(({ from, to }) => id === from || id === to)
  const suggested = [...byTable].flatMap(([table, entries]) =>
    likelyRenames(
      catalog.entries(table).filter((entry) => !incoming.find(table, entry.id) && isFree(entry)),
      entries.filter((entry) => !catalog.table(table).own(entry.id) && isFree(entry)),
    ).map((pair) => ({
      table,
      ...pair,
      isDeclared: false,
      isApplied: Array.isArray(accepted) ? accepted.includes(pair.from) : accepted === true,
    })),
  )
  return [...declared, ...suggested]
}

/** Unreal follows a redirect to a tag that was renamed in turn. */
function newestNames(redirects: NonNullable<Sheet['redirects']>): NonNullable<Sheet['redirects']> {
  const next = new Map(redirects.map(({ from, to }) => [from.toLowerCase(), to]))
  return redirects.map(({ from, to }) => {
    const chain = new Set([to])
    for (const name of chain) chain.add(next.get(name.toLowerCase()) ?? name)
    return { from, to: [...chain].at(-1) ?? to }
  })
}

export function withRenames(
  { ignoreCase }: GameModel,
  catalogText: string,
  renames: readonly ImportRename[],
): string {
  return renames.reduce((text, rename) => renameInCatalog(text, rename, ignoreCase).text, catalogText)
}
