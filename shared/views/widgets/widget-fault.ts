import type { GameModel } from '../../formats/project/game-model'
import { widgetBindings } from '../../formats/project/view-bindings'
import type { Widget } from '../../formats/project/views'
import { bindingFor, isItemWidget } from '../../payload/containers/binding'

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
    const isBound = (inner: boolean): boolean => {
      const binding = bindingFor(game, widget, inner)
      return binding !== undefined && (binding.rule.item === undefined || binding.link !== undefined)
    }
    const lacksSockets = widget.type === 'sockets' && !isBound(true)
    if (isBound(false) && !lacksSockets) return undefined
    if (widget.type !== 'sockets' && widget.container !== undefined && !bindingFor(game, widget))
      return `The collection "${widget.collection}" needs ${rule} named "${widget.container}".`
    return `The collection "${lacksSockets ? widget.sockets : widget.collection}" needs ${rule}, and a reference rule for its item.`
  }
  if (widget.type === 'list' && !game.collection(widget.collection).catalog)
    return `The collection "${widget.collection}" needs a "catalog".`
  if (widget.type !== 'states') return undefined
  if (widget.collection !== undefined && widget.field === undefined)
    return 'It needs the "field" that holds the state.'
  return names.length === 0 ? 'At least one state must name a collection.' : undefined
}
