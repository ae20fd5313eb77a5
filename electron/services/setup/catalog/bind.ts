import type { Catalog } from '#shared/formats/project/catalog'
import type { TableBinding } from '#shared/setup/sheet/proposal'
import { bindImported } from '#shared/setup/sheet/propose'
import { withSettings } from '#shared/setup/sheet/settings-text'
import type { Project } from '../../project/project'
import { usesTable } from './tables'

/** Binds `tables` of the project's catalog to the fields that hold their ids in `texts`. `earlier` is the catalog on disk. */
export function bindNewTables(
  { game, settingsText }: Pick<Project, 'game' | 'settingsText'>,
  earlier: Catalog,
  tables: readonly string[],
  texts: () => readonly string[],
): { settingsText: string; bindings: TableBinding[]; notes: string[] } {
  // A table that rules already use is bound as the team wants it.
  const unbound = tables.filter((table) => !usesTable(game.settings, table))
  const { settings, bindings, notes } = bindImported(
    game.definition,
    unbound.length > 0 ? texts() : [],
    unbound,
  )
  const unused = unbound.filter(
    (table) => !earlier.has(table) && !usesTable(settings, table) && table !== settings.classTable,
  )
  return {
    settingsText: withSettings(settingsText, game.settings, settings),
    bindings,
    notes: [...notes, ...unused.map(unusedNote)],
  }
}

function unusedNote(table: string): string {
  return `No rule uses the table "${table}" yet, since no preset holds its ids. Once one does, setting up the sheet binds it.`
}
