import { humanize } from '../base/wording'
import { OPAQUE_KEYS } from '../formats/gvas/codec'
import type { Collection, GameModel, Link } from '../formats/project/game-model'
import type { JsonNode } from '../json/node'
import { fromPointer, type Path } from '../json/pointer'
import type { Payload } from '../payload/payload'
import { numberKeyword, typeOf } from '../schema/defaults'
import type { Shape } from '../schema/shape'
import { choicesOf, isNothing, variantOf, variantsOf, type Variant } from '../schema/variants'

/** A limit this large is only the size of the game's integer, which nobody needs to read. */
const INT32_MAX = 2 ** 31 - 1

/** How a value is edited. A `token` is any JSON scalar, for a value that is not of its schema's type. */
export type Control = 'text' | 'number' | 'boolean' | 'choice' | 'link' | 'token' | 'container'

/** One place in a payload with all that an editor needs to know about it. The value may be absent. */
export class Field {
  /** The form of a union that the value has. */
  readonly variant: Variant | undefined
  /** What the schema says, narrowed to that form. */
  readonly shape: Shape

  constructor(
    readonly game: GameModel,
    readonly path: Path,
    readonly node: JsonNode | undefined,
    readonly declared: Shape,
    readonly parent?: Field,
  ) {
    this.variant = variantOf(declared, node)
    this.shape = this.variant?.shape ?? declared
  }

  /** The object or array here, even one that a string holds. */
  get container(): JsonNode | undefined {
    const node = this.node?.embedded ?? this.node
    return node?.isContainer ? node : undefined
  }

  child(wanted: string | number): Field {
    const { game, container, shape } = this
    const index = container?.indexOf(wanted, game.ignoreCase) ?? -1
    const node = container?.members[index]?.node
    if (container ? container.kind === 'array' : typeof wanted === 'number')
      return new Field(game, [...this.path, Number(wanted)], node, shape.element(Number(wanted)), this)
    const written = container?.members[index]?.key ?? String(wanted)
    const key = (game.ignoreCase && shape.spellingOf(written)) || written
    return new Field(game, [...this.path, key], node, shape.field(key), this)
  }

  at(path: Path): Field {
    return path.reduce<Field>((field, step) => field.child(step), this)
  }

  get step(): string | number {
    return this.path.at(-1) ?? ''
  }

  /** Whether the schema names this field, as opposed to a map's key, an unknown field or a list's position. */
  get isNamed(): boolean {
    return typeof this.step === 'string' && (this.parent?.shape.fields.has(this.step) ?? false)
  }

  get isUnknownField(): boolean {
    return typeof this.step === 'string' && (this.parent?.shape.isUnknownField(this.step) ?? false)
  }

  /** The size of bytes that only the game can read, if that is what this is. They are shown, and never edited. */
  get opaqueBytes(): number | undefined {
    const { node, step } = this
    if (node?.kind !== 'string' || !OPAQUE_KEYS.test(String(step))) return undefined
    return Math.floor((node.text.replace(/["=]/g, '').length * 3) / 4)
  }

  get title(): string {
    const { step } = this
    if (this.opaqueBytes !== undefined) return 'Opaque data'
    if (typeof step === 'number') return `${this.declared.title ?? 'Entry'} ${step + 1}`
    if (this.isNamed) return this.declared.title ?? humanize(step)
    // Where the schema is silent, a key may be a field's name or a map's id, so its spelling decides.
    return this.declared.schemas.length === 0 && /^[a-z]+$/i.test(step) ? humanize(step) : step
  }

  /** The schema's description and limits, as sentences. */
  get help(): string {
    const description = this.shape.keyword('description')
    const [low, high] = ['minimum', 'maximum'].map((name) => {
      const limit = numberKeyword(this.shape, name)
      return limit !== undefined && Math.abs(limit) < INT32_MAX && limit.toLocaleString('en')
    })
    const length = numberKeyword(this.shape, 'maxLength')
    const range = low && high ? `${low} to ${high}.` : low ? `At least ${low}.` : high && `At most ${high}.`
    return [typeof description === 'string' && description, range, length && `Up to ${length} characters.`]
      .filter(Boolean)
      .join(' ')
  }

  get variants(): Variant[] {
    return variantsOf(this.declared)
  }

  /** Whether there is a real choice of form. Being nullable counts only while the value is null. */
  get hasKinds(): boolean {
    const others = this.variants.filter((variant) => variant !== this.variant && !isNothing(variant))
    return this.node !== undefined && others.length > 0
  }

  /** The collection of the nearest element that holds this place or is it, and the steps from that element. */
  get owner(): { collection: Collection; steps: Path } | undefined {
    for (let depth = this.path.length - 1; depth >= 0; depth--) {
      const collection = this.game.collectionHolding(this.path.slice(0, depth + 1))
      if (collection) return { collection, steps: this.path.slice(depth + 1) }
    }
    return undefined
  }

  /** The collection whose elements name their catalog entry in this field. */
  get instanceOf(): Collection | undefined {
    const { owner } = this
    const id = owner?.collection.catalog?.id
    return owner && id !== undefined && this.game.pattern(id).matches(owner.steps)
      ? owner.collection
      : undefined
  }

  get isGeneratedKey(): boolean {
    const { owner } = this
    const keys = owner?.collection.generatedKey ? owner.collection.key : undefined
    return !this.link && (keys?.some((key) => this.game.pattern(key).matches(owner?.steps ?? [])) ?? false)
  }

  get link(): Link | undefined {
    const table = this.instanceOf?.catalog?.table
    const link =
      this.game.linkAt(this.path) ?? (table === undefined ? undefined : { type: 'catalog', path: '', table })
    return link?.type === 'catalog' && !this.game.catalog.has(link.table) ? undefined : link
  }

  get control(): Control {
    const { node, shape } = this
    if (node?.isContainer || (node?.embedded && this.game.holdsEmbeddedJson(this.path))) return 'container'
    if (this.link) return 'link'
    if (choicesOf(shape).length > 0) return 'choice'
    if (node && !shape.mayBe(node.kind)) return 'token'
    return CONTROLS[node?.kind ?? typeOf(shape) ?? 'string'] ?? 'token'
  }
}

const CONTROLS: Record<string, Control> = {
  string: 'text',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  object: 'container',
  array: 'container',
}

export function fieldAt({ game, document }: Payload, path: Path): Field {
  return new Field(game, [], document.root, game.shape).at(path)
}

export function fieldIn(element: Field, relativePath: string): Field {
  return element.at(fromPointer(relativePath))
}

/** An object's fields in file order, then those that the schema names and the object lacks. */
export function stepsOf({ container, shape, game }: Field): (string | number)[] {
  if (container?.kind === 'array') return container.members.map((_, index) => index)
  const present = new Set(container?.members.map(({ key = '' }) => key))
  const absent = [...shape.fields.keys()].filter(
    (key) => (container?.indexOf(key, game.ignoreCase) ?? -1) === -1,
  )
  return [...present, ...absent]
}
