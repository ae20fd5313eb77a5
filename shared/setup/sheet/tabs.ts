import { Pattern } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'
import { looksGenerated } from '../infer/value-shapes'
import type { Draft } from './draft'
import { CHARACTER_TAB } from './item-widgets'
import { listTabs } from './list-tabs'
import { areTexts, type List } from './lists'
import { catalogOf } from './tables'
import { LISTS, phraseOf, titleOf } from './vocabulary'

const MOST_FIELDS = 12
/** Above a sheet, more fields than this push the items out of view. */
const MOST_SHEET_FIELDS = 6
const DEEPEST_FIELD = 4

/** What designers most often come to change, the likeliest first. */
const WANTED_FIELDS = [
  /^((character|player|hero|current) )?(name|nickname|class|level|xp|exp|experience|gold|money|coin|credit)( template)?( id| tag)?$/,
  /\b(name|class|level|xp|exp|experience|gold|money|coin|credit|health|hp|mana|difficulty|floor|location)$/,
  /./,
]
const BOOKKEEPING =
  /\b(metric|log|history|seed|version|checksum|hash|size|length|counter|machine)\b|\bnext (\w+ )?id$/
/** Away from its vector, a field labelled "X" says nothing. */
const VECTOR_PART = /.\/([xyzw]|pitch|yaw|roll)$/i

/** Puts the sheet first. A project without tabs also gets its main fields, and a tab for each other list that matters. */
export function arrangeTabs(draft: Draft): void {
  const { game, root, settings } = draft
  const shown = [...draft.shown]
    .flatMap((list) => (list.owner?.general ?? list).paths)
    .map((path) => game.pattern(path))
  const isShown = (path: string): boolean => shown.some((list) => list.covers(fromPointer(path)))
  const before = game.settings.views.tabs
  // A plain table of what the sheet now draws says nothing more.
  const oldTables = before.flatMap(({ widgets }) =>
    widgets.flatMap((widget) => (widget.type === 'table' ? widget.path : [])),
  )
  if (draft.widgets.length > before.flatMap(({ widgets }) => widgets).length)
    draft.removeWidgets(
      (widget) => widget.type === 'table' && oldTables.includes(widget.path) && isShown(widget.path),
    )

  const { tabs } = settings.views
  if (!before.some(({ title }) => title === CHARACTER_TAB))
    tabs.sort((a, b) => Number(b.title === CHARACTER_TAB) - Number(a.title === CHARACTER_TAB))
  if (before.length > 0) return

  const stripped = settings.strip.flatMap(({ optional, keys, paths }) =>
    optional || keys ? [] : paths.map((path) => new Pattern(path, true)),
  )
  const isHidden = (path: string): boolean =>
    isShown(path) || stripped.some((pattern) => pattern.matches(fromPointer(path)))
  const paths = mainFields(draft, isHidden)
  if (paths.length > 0 && tabs[0]?.title === CHARACTER_TAB)
    tabs[0].widgets.unshift({ type: 'fields', paths: paths.slice(0, MOST_SHEET_FIELDS) })
  else if (paths.length > 0) tabs.unshift({ title: 'Overview', widgets: [{ type: 'fields', paths }] })

  for (const list of draft.lists.filter(
    (each) => (isTally(each) || isTraitList(each)) && !isHidden(each.path) && !draft.shown.has(each),
  )) {
    const collection = checklistOf(draft, list.path)
    if (collection !== undefined && list.isMap) settings.views.elements[collection] = { quantity: '' }
    draft.addWidget(
      titleOf(list.path),
      collection === undefined ? { type: 'table', path: list.path } : { type: 'list', collection },
    )
  }

  const hidden = new Set(root.all().filter(({ pattern }) => isHidden(pattern)))
  for (const tab of listTabs(
    root,
    hidden,
    tabs.map(({ title }) => title),
  )) {
    const [widget] = tab.widgets
    const collection = widget?.type === 'table' ? checklistOf(draft, widget.path) : undefined
    tabs.push(collection === undefined ? tab : { ...tab, widgets: [{ type: 'list', collection }] })
  }
}

/** A map from an item's id to how many there are. */
function isTally({ isMap, outer, subject, rows }: List): boolean {
  return isMap && !outer && LISTS.items.test(subject) && typeof rows.values('')[0] === 'number'
}

function isTraitList({ isMap, isPlain, outer, subject, rows }: List): boolean {
  return !isMap && isPlain && !outer && LISTS.traits.test(subject) && areTexts(rows.values(''))
}

function mainFields(draft: Draft, isHidden: (path: string) => boolean): string[] {
  const nameOf = (path: string): string => phraseOf(fromPointer(path).at(-1) ?? '')
  const paths = draft.singleFields
    .filter(({ path, values }) => {
      const isReadable = values.some(
        (value) => typeof value !== 'string' || (value.length < 200 && !looksGenerated(value)),
      )
      const phrase = phraseOf(path)
      return (
        isReadable &&
        fromPointer(path).length <= DEEPEST_FIELD &&
        !isHidden(path) &&
        !path.includes('/$') &&
        !LISTS.container.test(phraseOf(path.slice(0, path.lastIndexOf('/')))) &&
        !VECTOR_PART.test(path) &&
        !BOOKKEEPING.test(phrase) &&
        (!LISTS.aside.test(phrase) || /\bstat\b/.test(phrase))
      )
    })
    .map(({ path }) => path)
  const ranked = WANTED_FIELDS.flatMap((wanted) => paths.filter((path) => wanted.test(nameOf(path))))
  // Two fields of one name would get the same label.
  return ranked
    .filter((path, at) => ranked.findIndex((other) => nameOf(other) === nameOf(path)) === at)
    .slice(0, MOST_FIELDS)
}

/** The collection of a list that has each entry of a catalog table at most once, and so can be ticked off. */
function checklistOf(draft: Draft, path: string): string | undefined {
  const list = draft.listAt(path)
  if (!list || list.outer) return undefined
  const id = list.isMap
    ? undefined
    : list.rows.fields.find((field) => catalogOf(draft, list, field) && list.rows.distinctShare(field) === 1)
  const catalog = catalogOf(draft, list, id)
  // A deck may well hold one card twice, though the saves so far do not.
  const isSet =
    list.isMap || draft.collectionOf(list)?.key?.[0] === id || /\b(tag|entry)\b/.test(phraseOf(id ?? ''))
  return catalog && isSet
    ? draft.collect(list, { catalog, ...(id !== undefined && { key: [id], label: id }) })
    : undefined
}
