import { entryName, type CatalogEntry } from '../../formats/project/catalog'
import type { Collection } from '../../formats/project/game-model'
import type { WidgetOf } from '../../formats/project/views'
import { removeAll } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'
import { isOneOf } from '../../payload/catalog-ids'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { insertElement, keyFor, newElementJson } from '../elements'
import { GestureBuilder, type Gesture } from '../gesture'
import { hasCatalog, offeredEntries } from '../options'

/** A catalog entry, or an id that the catalog lacks, and the elements that mention it. */
export interface Tag {
  id: string
  name: string
  entry: CatalogEntry
  isKnown: boolean
  mentions: { collection: Collection; element: Match }[]
}

type State = WidgetOf<'states'>['states'][number]

export interface StatedTag extends Tag {
  /** An index into the widget's states; -1 where the mentions match none of them. */
  state: number
}

/** Every entry of the collections' catalog table in its order, then the unknown ids that they hold. */
export function tagsOf(payload: Payload, collections: readonly Collection[]): Tag[] {
  const tags = new Map<string, Tag>()
  const tagFor = (entry: CatalogEntry, isKnown: boolean): Tag => {
    const id = payload.fold(String(entry.id))
    const tag = tags.get(id) ?? { id, name: entryName(entry) || 'No name', entry, isKnown, mentions: [] }
    tags.set(id, tag)
    return tag
  }
  for (const collection of collections)
    for (const entry of offeredEntries(payload.game, collection)) tagFor(entry, true)
  for (const collection of collections) {
    for (const element of payload.elementsOf(collection).all) {
      const elements = payload.elementsOf(collection)
      const [entry, id] = [elements.entryOf(element), elements.kindIdOf(element)]
      const isCatalogued = hasCatalog(payload.game, collection)
      const unlisted = {
        id: typeof id?.value === 'number' ? id.value : id ? payload.textOf(id) : '',
        ...(!isCatalogued && { name: labelOf(payload, collection, element) }),
      }
      tagFor(entry ?? unlisted, entry !== undefined || !isCatalogued).mentions.push({
        collection,
        element,
      })
    }
  }
  return [...tags.values()]
}

export function collectionsOf({ collection, states }: WidgetOf<'states'>): string[] {
  return collection === undefined ? [...new Set(states.flatMap((state) => state.in))] : [collection]
}

export function statedTags(payload: Payload, widget: WidgetOf<'states'>): StatedTag[] {
  const collections = collectionsOf(widget).map((name) => payload.game.collection(name))
  return tagsOf(payload, collections).map((tag) => ({
    ...tag,
    state: widget.states.findIndex((state) => isIn(payload, widget, tag, state)),
  }))
}

function isIn(
  payload: Payload,
  { collection, field = '' }: WidgetOf<'states'>,
  { mentions }: Tag,
  state: State,
): boolean {
  if (collection === undefined) {
    const held = new Set(mentions.map((mention) => mention.collection.name))
    return state.in.length === held.size && state.in.every((name) => held.has(name))
  }
  if (state.value === undefined || mentions.length === 0)
    return state.value === undefined && mentions.length === 0
  return mentions.every(({ element }) => isOneOf(payload, payload.field(element, field), [state.value]))
}

/** Leaves a tag in exactly the collections of a state, or gives its element the state's value. */
export function setState(payload: Payload, widget: WidgetOf<'states'>, tag: Tag, state: State): Gesture {
  const builder = new GestureBuilder(payload)
  const hasValue = widget.collection !== undefined && state.value !== undefined
  const wanted = widget.collection === undefined ? state.in : hasValue ? [widget.collection] : []
  const values = hasValue ? { [widget.field ?? '']: JSON.stringify(state.value) } : {}
  if (hasValue && !isIn(payload, widget, tag, state))
    for (const { element } of tag.mentions)
      builder.set([...pathOf(element), ...fromPointer(widget.field ?? '')], JSON.stringify(state.value))
  for (const name of wanted) {
    if (tag.mentions.some(({ collection }) => collection.name === name)) continue
    const list = fromPointer(payload.game.collection(name).path)
    insertElement(
      builder,
      list,
      newElementJson(builder.payload, list, tag.entry, values),
      keyFor(payload, list, tag.entry),
    )
  }
  const unwanted = tag.mentions.filter(({ collection }) => !wanted.includes(collection.name))
  builder.apply(removeAll(unwanted.map(({ element }) => pathOf(element))))
  return builder.finish(`Mark ${tag.name} as ${state.label}`)
}
