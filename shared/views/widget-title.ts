import { humanize } from '../base/wording'
import type { GameModel } from '../formats/project/game-model'
import type { Widget } from '../formats/project/views'
import { fromPointer, type Path } from '../json/pointer'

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
