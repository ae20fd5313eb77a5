import type { Widget } from '../../formats/project/views'
import { pathOf } from '../../json/pattern'
import { startsWith, type Path } from '../../json/pointer'
import { isItemWidget } from '../../payload/containers/binding'
import { subjectOfOccupant } from '../../payload/containers/container'
import { Inventory } from '../../payload/containers/inventory'
import type { Payload } from '../../payload/payload'
import { placesOf } from '../../payload/places'
import { fieldAt } from '../field'
import { widgetAround } from '../items/container-tree'
import { rowsOf } from './rows'
import { collectionsOf } from './states'
import { widgetFault } from './widget-fault'

/** Where a place of the payload is shown. */
export interface ViewLocation {
  tab: number
  widget: Widget
  /** The element to select, where the widget shows elements. */
  element?: Path | undefined
}

/** The widget that shows `path` best. There is none where only the form has it. */
export function locationOf(payload: Payload, pointed: Path): ViewLocation | undefined {
  const { game } = payload
  const candidates = game.settings.views.tabs
    .flatMap(({ widgets }, tab) => widgets.map((widget) => ({ tab, widget })))
    .filter(({ widget }) => !widgetFault(game, widget))
  // A finding's path has the file's spelling, and indexes as text.
  const { path } = fieldAt(payload, pointed)
  // An inspector can show an element too, but not its position, so it is tried last.
  for (const { tab, widget } of candidates.sort(
    (a, b) => Number(a.widget.type === 'inspector') - Number(b.widget.type === 'inspector'),
  )) {
    const location = shownBy(payload, widget, path)
    if (location) return { tab, widget, element: location.element }
  }
  return undefined
}

function shownBy(payload: Payload, widget: Widget, path: Path): { element?: Path } | undefined {
  const { game } = payload
  const isAt = (pattern: string): boolean =>
    placesOf(payload, pattern).some((place) => startsWith(path, place))
  const elementIn = (name: string): { element: Path } | undefined => {
    const pattern = game.pattern(game.collection(name).path)
    for (let length = path.length; length > 0; length--)
      if (pattern.matches(path.slice(0, length - 1))) return { element: path.slice(0, length) }
    return undefined
  }
  if (isItemWidget(widget)) {
    const inventory = Inventory.of(payload)
    for (let length = path.length; length > 0; length--) {
      const occupant = inventory.occupantAt(path.slice(0, length))
      if (occupant)
        return (widgetAround(occupant) ?? widget) === widget
          ? { element: subjectOfOccupant(occupant) }
          : undefined
    }
    return undefined
  }
  switch (widget.type) {
    case 'fields':
      return widget.paths.some(isAt) ? {} : undefined
    case 'graph':
      return widget.current !== undefined && isAt(widget.current) ? {} : undefined
    case 'states':
      return collectionsOf(widget).map(elementIn).find(Boolean)
    case 'inspector':
    case 'list':
      return elementIn(widget.collection)
    case 'table':
    case 'tree': {
      const paths = rowsOf(payload, widget).flatMap(({ element }) => (element ? [pathOf(element)] : []))
      const element = paths.filter((row) => startsWith(path, row)).at(-1)
      return element && { element }
    }
  }
}
