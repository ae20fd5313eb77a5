import { countOf } from '../../base/wording'
import type { CollectionSettings } from '../../formats/project/collections'
import type { JsonScalar } from '../../json/value'
import { looksGenerated } from '../infer/value-shapes'
import type { Choices } from './choices'
import type { Draft } from './draft'
import type { ItemList } from './items'
import { areCounts, areTexts, type List } from './lists'
import { emptyMarker } from './positions'
import type { SheetPart } from './proposal'
import { catalogOf, isSize, meansNothing } from './tables'
import { FIELDS, LISTS, phraseOf } from './vocabulary'

const LONGEST_SIDE = 12

/** Makes the list a collection of items, as the saves show them and the user corrects them. Gives its name. */
export function describeItems(
  draft: Draft,
  choices: Choices,
  part: SheetPart,
  { list, ...found }: ItemList,
): string {
  const { rows } = list
  const name = draft.collect(list)
  const collection = draft.settings.collections[name] as CollectionSettings
  const isDescribed = draft.game.settings.rules.some((rule) => ['grid', 'slot'].includes(rule.type))
  if (!isDescribed && LISTS.container.test(list.subject) && !/item$|potion/.test(list.subject))
    collection.noun = 'item'
  const kind = choices.field(part, list, 'kind', 'What it is', found.kind)
  if (choices.picked(part, 'kind') !== undefined) collection.catalog = collection.kind = undefined
  collection.catalog ??= kind === undefined ? undefined : catalogOf(draft, list, kind)
  if (!collection.catalog) collection.kind = kind
  const isOftenBlank = (field: string): boolean =>
    rows.all.some(({ cells }) => cells.get(field) === '' && !meansNothing(cells.get(kind ?? field) ?? null))
  const written = collection.catalog
    ? undefined
    : rows.find(
        FIELDS.name,
        (values, field) => areTexts(values) && rows.ids(field).length > 0 && !isOftenBlank(field),
      )
  collection.label = choices.field(
    part,
    list,
    'label',
    'Name',
    (isDescribed ? collection.label : undefined) ?? written ?? kind,
  )

  // Only a plain tally has each kind once. Elsewhere two stacks are two items, though the saves so far had none.
  const isTally =
    rows.find(FIELDS.quantity) &&
    !rows.find([...FIELDS.x, ...FIELDS.index, ...FIELDS.slot, ...FIELDS.cell]) &&
    !emptyMarker(list, kind)
  if (!isDescribed && !isTally && collection.key?.[0] === kind && found.key === undefined)
    dropKey(draft, name)
  if (found.key !== undefined) collection.key ??= [found.key]
  if (
    found.key !== undefined &&
    rows.ids(found.key).every((id) => looksGenerated(id) || /\d$/.test(String(id)))
  )
    collection.generatedKey ??= true
  if (collection.generatedKey && !list.owner) collection.counter ??= counterOf(draft, list, found.key)

  const { elements } = draft.settings.views
  const quantity = choices.field(
    part,
    list,
    'quantity',
    'Stack size',
    elements[name]?.quantity ?? rows.find(FIELDS.quantity, (values) => values.every(Number.isInteger)),
  )
  if (quantity !== elements[name]?.quantity) elements[name] = { ...elements[name], quantity }
  const isSide = (values: JsonScalar[]): boolean =>
    areCounts(values) && values.every((value) => Number(value) <= LONGEST_SIDE)
  const width = choices.field(
    part,
    list,
    'width',
    'Width',
    collection.size?.width ?? rows.find(FIELDS.width, isSide),
  )
  const height = choices.field(
    part,
    list,
    'height',
    'Height',
    collection.size?.height ?? rows.find(FIELDS.height, isSide),
  )
  const field = rows.find(FIELDS.size, (values) => values.every(isSize))
  if (width !== undefined && height !== undefined) collection.size = { width, height }
  else if (collection.size?.width !== undefined) collection.size = undefined
  else if (field !== undefined) collection.size ??= { field }

  const kinds = countOf(
    kind === undefined ? 0 : rows.ids(kind).filter((id) => !meansNothing(id)).length,
    'kind',
  )
  part.summary = collection.catalog
    ? `${kinds}, from the table "${collection.catalog.table}"`
    : `${kinds}, shown by ${written === undefined ? 'id until a table names them' : 'the names in the save'}`
  return name
}

/** A number that is called the next id, and that no item's id is above. */
function counterOf(draft: Draft, { rows }: List, key = ''): string | undefined {
  const highest = rows
    .values(key)
    .reduce((most: number, id) => Math.max(most, Number(/\d+$/.exec(String(id)))), 0)
  return draft.singleFields.find(({ path, values }) => {
    const phrase = phraseOf(path)
    const isOfItems = !/\b(next|last) (?!item|instance|entity|object|unique|u?id)/.test(phrase)
    return (
      FIELDS.counter.some((name) => name.test(phrase)) &&
      isOfItems &&
      values.some((value) => typeof value === 'number' && value >= highest)
    )
  })?.path
}

function dropKey(draft: Draft, name: string): void {
  const collection = draft.settings.collections[name] as CollectionSettings
  collection.key = collection.generatedKey = undefined
  for (const rule of draft.settings.rules)
    if ((rule.type === 'unique' || rule.type === 'reference') && rule.collection === name)
      draft.removeRule(rule)
}
