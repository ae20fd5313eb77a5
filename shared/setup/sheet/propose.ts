import type { GameDefinition } from '../../formats/project/game-model'
import type { ProjectSettings } from '../../formats/project/settings'
import { settleAllOwners } from './all-owners'
import { Choices } from './choices'
import { correctProgress } from './correct-progress'
import { Draft } from './draft'
import { guardModuleState } from './empty-state'
import { doubtWidth, sizeGrids } from './grid-sizes'
import { proposeInventory } from './inventory'
import { addItemWidgets, isOutermost } from './item-widgets'
import { proposeMap } from './map'
import type { SheetOptions, SheetProposal, TableBinding } from './proposal'
import { proposeQuests } from './quests'
import { bindCollections, bindTables } from './tables'
import { arrangeTabs } from './tabs'
import { findingsOf, yieldToSaves } from './verify'
import { LISTS, phraseOf, titleOf } from './vocabulary'

/** Adds to a project's settings what its character sheet needs. `texts` are saves without their identity. */
export function proposeSheet(
  definition: GameDefinition,
  texts: readonly string[],
  options: SheetOptions = {},
): { settings: ProjectSettings; proposal: SheetProposal } {
  const draft = new Draft(definition, texts)
  const choices = new Choices(options)
  const containers = proposeInventory(draft, choices)
  addItemWidgets(draft, containers)
  settleAllOwners(draft)
  correctProgress(draft, choices)
  proposeQuests(draft, choices)
  proposeMap(draft, choices)
  guardModuleState(draft)
  bindCollections(draft)
  const bindings = bindTables(draft)
  const grids = containers
    .filter(isOutermost)
    .flatMap(({ part, list, rule }) => (rule.type === 'grid' ? { part, list, rule } : []))
  sizeGrids(draft, grids, options)
  if (!options.preview) choices.assertAllUsed()
  yieldToSaves(draft, 'warning')
  arrangeTabs(draft)

  const { parts } = choices
  const otherLists = draft.lists
    .filter(({ path, outer, rows }) => !outer && rows.fields.length > 0 && !LISTS.aside.test(phraseOf(path)))
    .filter((list) => !draft.shown.has(list) && !parts.some(({ path }) => path === list.path))
    .map(({ path }) => ({ path, title: titleOf(path) || 'The save itself' }))
  const settings = finished(draft)
  const tabs = settings.views.tabs.map(({ title }) => title)
  return { settings, proposal: { parts, bindings, otherLists, tabs, notes: draft.notes } }
}

/** Binds newly imported `tables` to the fields that hold their ids, and changes nothing else. */
export function bindImported(
  definition: GameDefinition,
  texts: readonly string[],
  tables: readonly string[],
): { settings: ProjectSettings; bindings: TableBinding[]; notes: string[] } {
  const draft = new Draft(definition, texts)
  const unbound = Object.values(draft.settings.collections).filter(({ catalog }) => !catalog)
  const faulted = findingsOf(draft, texts)
  bindCollections(draft, tables)
  if (unbound.some(({ catalog }) => catalog)) {
    // Sizes and slots arrive with the table, so the containers are put to a test that they have not had.
    for (const rule of draft.settings.rules) {
      if ((rule.type === 'grid' || rule.type === 'slot') && !faulted.has(rule)) draft.guessed.add(rule)
      if (rule.type === 'grid' && rule.rows === undefined) doubtWidth(draft, rule)
    }
  }
  bindTables(draft, tables)
  // An import is routine, and must not fail a strict check that passed before.
  yieldToSaves(draft, 'info')
  const bindings = [...draft.guessed].flatMap((rule) =>
    rule.type === 'catalog' ? { path: rule.path, table: rule.table } : [],
  )
  return { settings: finished(draft), bindings, notes: draft.notes }
}

/** As it would be read back, which drops the keys that were cleared. */
function finished({ settings }: Draft): ProjectSettings {
  return JSON.parse(JSON.stringify(settings)) as ProjectSettings
}
