// The quests and maps that a project has already, as parts. They stay as they are unless the user picks otherwise.

import { listOf } from '../../base/wording'
import type { WidgetOf } from '../../formats/project/views'
import type { Choices } from './choices'
import type { Draft } from './draft'
import type { List } from './lists'
import { graphMarks } from './map'
import { currentPlace, fieldsNaming, idOf, statesWidget } from './progress'
import type { SheetPart } from './proposal'

export function correctProgress(draft: Draft, choices: Choices): void {
  const { widgets, settings } = draft
  const listOfCollection = (name = ''): List | undefined =>
    Object.hasOwn(settings.collections, name)
      ? draft.listAt(settings.collections[name]?.path ?? '')
      : undefined
  const graphs = widgets.filter((widget) => widget.type === 'graph')
  for (const widget of widgets.filter((each) => each.type === 'states')) {
    if (widget.collection !== undefined && graphs.some(({ collection }) => collection === widget.collection))
      continue
    const list = listOfCollection(widget.collection ?? widget.states.flatMap((state) => state.in)[0])
    if (!list) continue
    const labels = widget.states.slice(1).map(({ label }) => label)
    const part = choices.part(widget.title ?? list.title, list, listOf(labels))
    if (!part.isOn) draft.removeWidgets((other) => other === widget)
    else if (widget.field !== undefined) correctStates(draft, choices, part, list, widget)
  }
  for (const graph of graphs) {
    const list = listOfCollection(graph.collection)
    if (list) correctMap(draft, choices, list, graph)
  }
}

function correctMap(draft: Draft, choices: Choices, list: List, graph: WidgetOf<'graph'>): void {
  const part = choices.part('Map', list, 'Its places, as a graph')
  const board = draft.widgets.find(
    (widget): widget is WidgetOf<'states'> =>
      widget.type === 'states' && widget.collection === graph.collection,
  )
  if (!part.isOn) return draft.removeWidgets((widget) => widget === graph || widget === board)
  const current = currentPlace(choices, part, fieldsNaming(draft, list, idOf(draft, list)), graph.current)
  if (choices.picked(part, 'current') !== undefined) graph.current = current
  if (board && correctStates(draft, choices, part, list, board))
    Object.assign(
      graph,
      { reachedValues: undefined, doneValues: undefined },
      graphMarks(list, board.field === undefined ? undefined : board),
    )
}

/** Whether the user picked another field for the state. */
function correctStates(
  draft: Draft,
  choices: Choices,
  part: SheetPart,
  list: List,
  widget: WidgetOf<'states'>,
): boolean {
  const picked = statesWidget(draft, choices, part, list, widget.field, widget.states[0]?.label ?? '')
  if (picked?.field === widget.field) return false
  Object.assign(widget, { field: picked?.field, states: picked?.states })
  if (!picked) draft.removeWidgets((other) => other === widget)
  return true
}
