import { ANY } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { valueAt, type JsonValue } from '../../json/value'

/** The settings that hold a path inside one element: of a collection, or of the list at a widget's `path`. */
const RELATIVE =
  /^\/(collections|rules|views)\/.*\/(key|label|kind|size\/(?:width|height)|catalog\/id|item|index|x|y|rotation|section|parent|where|slotField|field|fields|columns|children|quantity|reached|done|fill)(\/\d+)?$/
/** These hold a catalog field or plain words, whatever they are called. */
const NOT_PATHS = /\/(color|offer|(states|layout)\/\d+)\/\w+$/

/** The elements that the setting at `at` is relative to, as pattern steps. Nothing if it holds no relative path. */
export function baseOfSetting(settings: JsonValue, at: Path): string[] | undefined {
  if (!RELATIVE.test(toPointer(at)) || NOT_PATHS.test(toPointer(at))) return undefined
  for (let length = at.length - 1; length > 0; length--) {
    const own = (name: string): JsonValue | undefined => valueAt(settings, [...at.slice(0, length), name])
    const isSocketIndex = at.at(-1) === 'index' && own('type') === 'sockets'
    const collection =
      at[length - 2] === 'elements' ? at[length - 1] : own(isSocketIndex ? 'sockets' : 'collection')
    const list =
      typeof collection === 'string' ? valueAt(settings, ['collections', collection, 'path']) : own('path')
    if (typeof list === 'string') return [...fromPointer(list), ANY]
  }
  return undefined
}
