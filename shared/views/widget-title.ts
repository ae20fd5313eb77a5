import type { GameModel } from '../formats/project/game-model'
import type { Widget } from '../formats/project/views'
import { bindingFor, isItemWidget, listTitle } from '../payload/containers/binding'

export function widgetTitle(game: GameModel, widget: Widget): string {
  if (widget.title !== undefined) return widget.title
  if (widget.type === 'fields' || widget.type === 'states') return ''
  if (widget.type === 'table' || widget.type === 'tree') return listTitle(game, widget.path)
  const name = isItemWidget(widget) ? bindingFor(game, widget)?.rule.name : undefined
  return name ?? listTitle(game, game.collections.get(widget.collection)?.path ?? '')
}
