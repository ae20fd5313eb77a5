import type { CatalogEntry } from '../../formats/project/catalog'
import type { Collection } from '../../formats/project/game-model'
import { PlaceMap, type Match } from '../../json/pattern'
import type { Payload } from '../../payload/payload'
import { selectIds } from '../../payload/references'

/** What the project says about the places of one payload. */
export class Meanings {
  readonly entries = new PlaceMap<CatalogEntry>()
  readonly collections = new PlaceMap<Collection>()
  /** For an element, the places that refer to it. */
  readonly uses = new PlaceMap<Match[]>()

  constructor(readonly payload: Payload) {
    const { game } = payload
    const name = (match: Match | undefined, table: string): void => {
      const entry = match && game.catalog.find(table, match.value)
      if (entry) this.entries.set(match, entry)
    }
    for (const rule of game.rulesOf('catalog'))
      for (const id of selectIds(payload, rule)) name(id, rule.table)
    for (const collection of game.collections.values()) {
      for (const element of payload.elementsOf(collection).all) {
        this.collections.set(element, collection)
        if (collection.catalog)
          name(payload.field(element, collection.catalog.id ?? ''), collection.catalog.table)
      }
    }
    for (const rule of game.rulesOf('reference')) {
      for (const reference of selectIds(payload, rule)) {
        const target = payload.elementsOf(game.collection(rule.collection)).follow(reference)
        if (target) this.uses.set(target, [...(this.uses.get(target) ?? []), reference])
      }
    }
  }
}
