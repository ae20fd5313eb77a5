import { freeName, humanize } from '../../base/wording'
import type { ViewTab, Widget } from '../../formats/project/views'
import { labelOf, relativePathOf } from './collections'
import { singleFields } from './save-settings'
import type { Place } from './survey'
import { looksGenerated, shareOf } from './value-shapes'
import { wordsOf } from './words'

const MOST_FIELDS = 12
const MOST_LIST_TABS = 4
const MOST_COLUMNS = 6

/** What designers most often come to change. */
const WANTED_FIELD =
  /name|class|level|exp(?!ire)|^xp|gold|money|coin|credit|health|hp|mana|difficulty|floor|location/i
const WANTED_LIST = /item|inventory|card|deck|skill|quest|party|equip|character|member/i
const WANTED_COLUMN = /name|type|count|quantity|amount|level|points|slot|progress|upgrade/i
const BOOKKEEPING = /metric|log|history|seed|version|checksum|hash/i

/** A first set of tabs: the main fields, and a table or tree for each of the main lists. */
export function proposeTabs(root: Place, stripped: ReadonlySet<Place>): ViewTab[] {
  const isShown = (place: Place): boolean =>
    place.isLeaf &&
    !stripped.has(place) &&
    !BOOKKEEPING.test(place.pattern) &&
    place.values.some((value) => value !== null && String(value).length < 200)
  const fields = preferring(singleFields(root).filter(isShown), WANTED_FIELD).slice(0, MOST_FIELDS)
  const tabs: ViewTab[] = []
  if (fields.length > 0)
    tabs.push({
      title: 'Overview',
      widgets: [{ type: 'fields', paths: fields.map((field) => field.pattern) }],
    })

  const lists = root
    .all()
    .filter(
      ({ each, repeater, pattern }) =>
        each?.fields.size && !each.isUntyped && !repeater?.lists.length && !BOOKKEEPING.test(pattern),
    )
    .filter(({ each }) => [...(each?.fields.values() ?? [])].some(isShown))
    .sort((a, b) => (b.each?.values.length ?? 0) - (a.each?.values.length ?? 0))
  for (const list of preferring(lists, WANTED_LIST).slice(0, MOST_LIST_TABS)) {
    const title = freeName(
      humanize(wordsOf(list.name).join('-')) || 'Records',
      tabs.map((tab) => tab.title),
      ' ',
    )
    tabs.push({ title, widgets: [listWidget(list, isShown)] })
  }
  return tabs
}

function listWidget(list: Place, isShown: (place: Place) => boolean): Widget {
  const fields = [...(list.each?.fields.values() ?? [])]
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

function preferring(places: readonly Place[], wanted: RegExp): Place[] {
  return [...places].sort((a, b) => Number(wanted.test(b.name)) - Number(wanted.test(a.name)))
}
