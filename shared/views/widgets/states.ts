import { entryName, type CatalogEntry } from '../../formats/project/catalog'
import type { Collection } from '../../formats/project/game-model'
import type { WidgetOf } from '../../formats/project/views'
import { removeAll } from '../../json/patch'
import { pathOf, type Match } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'
import type { Payload } from '../../payload/payload'
import { insertElement, newElementJson } from '../elements'
import { GestureBuilder, type Gesture } from '../gesture'
import { offeredEntries } from '../options'

/** A catalog entry, or an id that the catalog lacks, and the elements that mention it. */
export interface Tag {
  id: string
  name: string
  entry: CatalogEntry
  isKnown: boolean
  mentions: { collection: Collection; element: Match }[]
}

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
      const entry = payload.elementsOf(collection).entryOf(element)
      const id = payload.field(element, collection.catalog?.id ?? '')
      tagFor(entry ?? { id: id ? payload.textOf(id) : '' }, entry !== undefined).mentions.push({
        collection,
        element,
      })
    }
  }
  return [...tags.values()]
}

export function statedTags(payload: Payload, widget: WidgetOf<'states'>): StatedTag[] {
  const names = new Set(widget.states.flatMap((state) => state.in))
  return tagsOf(
    payload,
    [...names].map((name) => payload.game.collection(name)),
  ).map((tag) => {
    const held = new Set(tag.mentions.map(({ collection }) => collection.name))
    const state = widget.states.findIndex(
      (own) => own.in.length === held.size && own.in.every((name) => held.has(name)),
    )
    return { ...tag, state }
  })
}

/** Leaves a tag in exactly the collections of a state. */
export function setState(
  payload: Payload,
  tag: Tag,
  state: { label: string; in: readonly string[] },
): Gesture {
  const builder = new GestureBuilder(payload)
  for (const name of state.in) {
    if (tag.mentions.some(({ collection }) => collection.name === name)) continue
    const list = fromPointer(payload.game.collection(name).path)
    insertElement(builder, list, newElementJson(builder.payload, list, tag.entry))
  }
  const unwanted = tag.mentions.filter(({ collection }) => !state.in.includes(collection.name))
  builder.apply(removeAll(unwanted.map(({ element }) => pathOf(element))))
  return builder.finish(`Mark ${tag.name} as ${state.label}`)
}
