import { humanize } from '../../base/wording'
import type { GameModel } from '../../formats/project/game-model'
import { widgetBindings } from '../../formats/project/view-bindings'
import type { Widget } from '../../formats/project/views'
import { fromPointer, type Path } from '../../json/pointer'
import { bindRack, isItemWidget, outerKind } from '../items/racks'

/** Why a widget cannot be shown, as a sentence for whoever keeps the project file. */
export function widgetFault(game: GameModel, widget: Widget): string | undefined {
  const names = widgetBindings(game.settings, widget).flatMap((binding) =>
    'collection' in binding ? binding.collection : [],
  )
  const unknown = names.find((name) => !game.collections.has(name))
  if (unknown !== undefined) return `The project has no collection named "${unknown}".`
  if (isItemWidget(widget)) {
    const rule = { grid: 'a grid rule', slots: 'a slot rule with a slotField', sockets: 'a slot rule' }[
      widget.type
    ]
    const lacksSockets = widget.type === 'sockets' && !bindRack(game, widget, 'sockets')
    if (bindRack(game, widget, outerKind(widget)) && !lacksSockets) return undefined
    return `The collection "${lacksSockets ? widget.sockets : widget.collection}" needs ${rule}, and a reference rule for its item.`
  }
  if (widget.type !== 'states' && widget.type !== 'list' && widget.type !== 'graph') return undefined
  const uncatalogued = names.find((name) => !game.collection(name).catalog)
  if (uncatalogued !== undefined) return `The collection "${uncatalogued}" needs a "catalog".`
  return names.length === 0 ? 'At least one state must name a collection.' : undefined
}

export function widgetTitle(game: GameModel, widget: Widget): string {
  if (widget.title !== undefined) return widget.title
  if (widget.type === 'fields' || widget.type === 'states') return ''
  const hasPath = widget.type === 'table' || widget.type === 'tree'
  return listTitle(
    game,
    fromPointer((hasPath ? widget.path : game.collections.get(widget.collection)?.path) ?? ''),
  )
}

function listTitle(game: GameModel, steps: Path): string {
  const shape = steps.reduce(
    (parent, step) =>
      step === '*' && parent.element(0).schemas.length > 0 ? parent.element(0) : parent.at([step]),
    game.shape,
  )
  return shape.title ?? humanize(String(steps.at(-1) ?? 'Entries'))
}
