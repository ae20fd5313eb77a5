import { humanize } from '../../base/wording'
import { ANY, Pattern } from '../../json/pattern'
import type { Path } from '../../json/pointer'
import type { JsonValue } from '../../json/value'
import { Shape } from '../../schema/shape'
import { Catalog, type CatalogFile } from './catalog'
import type { CollectionSettings } from './collections'
import type { GameRule, RuleOf } from './rules'
import type { ProjectSettings } from './settings'

/** A project's three files as plain data, which can cross IPC or go to a worker. */
export interface GameDefinition {
  settings: ProjectSettings
  schema: JsonValue
  catalog: CatalogFile
}

export interface Collection extends CollectionSettings {
  name: string
  noun: string
}

/** What a value stands for: a catalog entry, or an element of a collection. */
export type Link = RuleOf<'catalog'> | RuleOf<'reference'>

/** A record with fewer lists and records in it is one thing in the save, and its name says what. */
const FEWEST_PARTS_OF_BODY = 3

function bodyOf(save: Shape): string | undefined {
  const partsOf = ({ fieldList }: Shape): Shape['fieldList'] =>
    fieldList.filter(({ shape }) => shape.types.some((type) => type === 'object' || type === 'array'))
  const [only, other] = partsOf(save)
  if (!only || other || partsOf(only.shape).length < FEWEST_PARTS_OF_BODY) return undefined
  // Without the body's name, two such fields would read the same.
  return only.shape.fieldList.some(({ key }) => save.fields.has(key)) ? undefined : only.key
}

/** All that the studio knows about a game, ready for look-ups. */
export class GameModel {
  readonly settings: ProjectSettings
  readonly shape: Shape
  /** The field that holds all of a save but a few plain values, as many Unreal saves have one. */
  readonly body: string | undefined
  readonly catalog: Catalog
  readonly collections: ReadonlyMap<string, Collection>
  private readonly patterns = new Map<string, Pattern>()
  private readonly referred = new Map<string, Collection | undefined>()
  private readonly links: [Pattern, Link][]
  private readonly lists: [Pattern, Collection][]

  constructor(readonly definition: GameDefinition) {
    const { settings, schema, catalog } = definition
    this.settings = settings
    this.shape = Shape.of(schema)
    this.body = bodyOf(this.shape)
    this.catalog = new Catalog(catalog, settings.ignoreCase)
    this.collections = new Map(
      Object.entries(settings.collections).map(([name, collection]) => [
        name,
        { ...collection, name, noun: collection.noun ?? `${humanize(name).toLowerCase()} entry` },
      ]),
    )
    const links = [...this.rulesOf('catalog'), ...this.rulesOf('reference')]
    this.links = links.map((link) => [this.pattern(link.path), link])
    this.lists = [...this.collections.values()].map((collection) => [
      this.pattern(collection.path),
      collection,
    ])
  }

  get ignoreCase(): boolean {
    return this.settings.ignoreCase
  }

  pattern(source: string): Pattern {
    let pattern = this.patterns.get(source)
    if (!pattern) this.patterns.set(source, (pattern = new Pattern(source, this.ignoreCase)))
    return pattern
  }

  /** Loading a project makes sure that every collection it names exists. */
  collection(name: string): Collection {
    const collection = this.collections.get(name)
    if (!collection) throw new Error(`The project has no collection named "${name}".`)
    return collection
  }

  /** The collection whose list or map is at `path`. */
  collectionAt(path: Path): Collection | undefined {
    return this.lists.find((list) => list[0].matches(path))?.[1]
  }

  /** The collection that has an element at `path`. */
  collectionHolding(path: Path): Collection | undefined {
    const collection = path.length > 0 ? this.collectionAt(path.slice(0, -1)) : undefined
    return collection && this.isMember(collection, path.at(-1) ?? '') ? collection : undefined
  }

  isMember({ members }: Collection, step: string | number): boolean {
    const fold = (name: string): string => (this.ignoreCase ? name.toLowerCase() : name)
    return members?.some((member) => fold(member) === fold(String(step))) ?? true
  }

  /** What the value at `path`, or with `keys` its key, stands for. */
  linkAt(path: Path, keys = false): Link | undefined {
    return this.links.find((link) => link[0].matches(path) && (link[1].keys ?? false) === keys)?.[1]
  }

  /** The collection that `field` of the elements of `holder` refers to, by the project's reference rules. */
  referredCollection(holder: Collection, field: string): Collection | undefined {
    const place = `${holder.path}\n${field}`
    if (!this.referred.has(place)) {
      const link = this.linkAt([...this.pattern(holder.path).steps, ANY, ...this.pattern(field).steps])
      this.referred.set(place, link?.type === 'reference' ? this.collection(link.collection) : undefined)
    }
    return this.referred.get(place)
  }

  holdsEmbeddedJson(path: Path): boolean {
    return this.settings.save.embeddedJson.some((source) => this.pattern(source).matches(path))
  }

  rulesOf<Type extends GameRule['type']>(type: Type): RuleOf<Type>[] {
    return this.settings.rules.filter((rule): rule is RuleOf<Type> => rule.type === type)
  }
}
