import type { ViewTab, Widget } from '../../formats/project/views'
import { toPointer } from '../../json/pointer'
import { labelOf } from '../infer/collections'
import type { Place } from '../infer/survey'
import { looksGenerated, shareOf } from '../infer/value-shapes'
import { titleOf } from './vocabulary'

const MOST_LIST_TABS = 4
const MOST_COLUMNS = 6

/** What designers most often come to change. */
const WANTED_LIST = /item|inventory|card|deck|skill|quest|party|equip|character|member/i
const WANTED_COLUMN = /name|type|count|quantity|amount|level|points|slot|progress|upgrade/i
const UNTELLING = /^.{1,2}$|^(counters?|objects?|keys?|props|properties|nodes?|children|conditions?)$/i
const BOOKKEEPING = /metric|log|history|seed|version|checksum|hash/i

/** A table or tree for each of the main lists. A list that no title would tell from the others is left to the form. */
export function listTabs(root: Place, hidden: ReadonlySet<Place>, taken: readonly string[]): ViewTab[] {
  const isShown = (place: Place): boolean =>
    place.isLeaf &&
    !hidden.has(place) &&
    !BOOKKEEPING.test(place.pattern) &&
    place.values.some((value) => value !== null && String(value).length < 200)
  const isReadable = (field: Place): boolean => isShown(field) && shareOf(field.filled, looksGenerated) < 0.5
  const lists = root
    .all()
    .filter(
      ({ each, repeater, pattern }) =>
        each?.fields.size && !each.isUntyped && !repeater?.lists.length && !BOOKKEEPING.test(pattern),
    )
    .filter(({ each }) => [...(each?.fields.values() ?? [])].some(isReadable))
    .sort((a, b) => (b.each?.values.length ?? 0) - (a.each?.values.length ?? 0))
  const tabs: ViewTab[] = []
  for (const list of preferring(lists, WANTED_LIST)) {
    const title = titleOf(list.pattern)
    const isTaken = taken.includes(title) || tabs.some((tab) => tab.title === title)
    if (title !== '' && !isTaken && !UNTELLING.test(title))
      tabs.push({ title, widgets: [listWidget(list, isShown)] })
  }
  return tabs.slice(0, MOST_LIST_TABS)
}

function listWidget(list: Place, isShown: (place: Place) => boolean): Widget {
  const fields = [...(list.each?.fields.values() ?? [])].map(unwrapped)
  const relativePathOf = ({ steps }: Place): string => toPointer(steps.slice(list.steps.length + 1)).slice(1)
  const rowCount = list.each?.objects.length ?? 0
  const label = labelOf(fields.filter(isShown))
  const usual = fields.filter(
    (field) => field !== label && isShown(field) && field.values.length >= rowCount / 2,
  )
  const readable = usual.filter(({ filled }) => shareOf(filled, looksGenerated) < 0.5)
  const columns = preferring(readable.length > 1 ? readable : usual, WANTED_COLUMN)
    .slice(0, MOST_COLUMNS - 1)
    .map(relativePathOf)
  const children = fields.filter(({ each, name }) => each?.fields.has(name)).map(relativePathOf)
  const labels = label ? [relativePathOf(label)] : []
  return children.length > 0
    ? { type: 'tree', path: list.pattern, children, label: labels, columns }
    : { type: 'table', path: list.pattern, columns: [...labels, ...columns] }
}

/** A record of one field, such as Unreal's handle of a table row, stands for that field. */
function unwrapped(place: Place): Place {
  const [only, other] = place.fields.values()
  return only && !other ? unwrapped(only) : place
}

function preferring(places: readonly Place[], wanted: RegExp): Place[] {
  return [...places].sort((a, b) => Number(wanted.test(b.name)) - Number(wanted.test(a.name)))
}
