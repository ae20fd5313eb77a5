import type { GameModel } from '../../formats/project/game-model'
import { widgetBindings } from '../../formats/project/view-bindings'
import type { Widget } from '../../formats/project/views'
import { bindContainer, isItemWidget, outerKind } from '../items/container-binding'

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
    const lacksSockets = widget.type === 'sockets' && !bindContainer(game, widget, 'sockets')
    if (bindContainer(game, widget, outerKind(widget)) && !lacksSockets) return undefined
    return `The collection "${lacksSockets ? widget.sockets : widget.collection}" needs ${rule}, and a reference rule for its item.`
  }
  if (widget.type !== 'states' && widget.type !== 'list' && widget.type !== 'graph') return undefined
  const uncatalogued = names.find((name) => !game.collection(name).catalog)
  if (uncatalogued !== undefined) return `The collection "${uncatalogued}" needs a "catalog".`
  return names.length === 0 ? 'At least one state must name a collection.' : undefined
}
