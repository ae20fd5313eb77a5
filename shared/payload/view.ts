import { MAX_NESTING_LEVELS, tooDeep } from '../base/limits'
import type { GameModel } from '../formats/project/game-model'
import type { JsonNode } from '../json/node'
import { parseEmbedded, parseJson } from '../json/parse'
import type { Path } from '../json/pointer'
import { countKeys } from '../json/scanner'
import { childAt, isContainer, setOwn, type JsonObject, type JsonValue } from '../json/value'
import type { Shape } from '../schema/shape'

/** A payload as schema, rules and widgets read it: plain values, keys in the schema's spelling, embedded JSON opened. */
export interface View {
  value: JsonValue
  /** Fields that the schema does not name. */
  unknownKeys: Path[]
  /** Where a number is NaN or infinite. */
  nonFinite: Path[]
  /** If false, no object repeats a key. If true, one may, and the text has to be checked. */
  mayRepeatKeys: boolean
}

export function readView(text: string, game: GameModel): View {
  const reader = new ViewReader(game, [])
  const value = reader.readParsed(text, parseJson(text), game.shape)
  const { unknownKeys, nonFinite, mayRepeatKeys } = reader
  return { value, unknownKeys, nonFinite, mayRepeatKeys }
}

/** The view of `after`, sharing with the view of `before` whatever an edit left alone. */
export function updateView(
  game: GameModel,
  view: JsonValue | undefined,
  before: JsonNode | undefined,
  after: JsonNode,
  path: Path = [],
): JsonValue {
  if (after === before && view !== undefined) return view
  const shape = game.shape.at(path)
  if (before?.kind !== after.kind || !isContainer(view) || !(after.isEdited || before.isEdited)) {
    return new ViewReader(game, [...path]).read(after.value, shape)
  }
  if (Array.isArray(view)) {
    const { members } = before
    let moved: Map<JsonNode, JsonValue | undefined> | undefined
    return after.members.map(({ node }, index) => {
      if (members[index]?.node === node) return childAt(view, index)
      if (members.length !== after.members.length)
        moved ??= new Map(members.map((member, at) => [member.node, view[at]]))
      return moved?.get(node) ?? updateView(game, view[index], members[index]?.node, node, [...path, index])
    })
  }
  const updated: JsonObject = {}
  for (const { key = '', node } of after.members) {
    const spelled = spell(key, shape, game)
    const old = Object.hasOwn(view, spelled) ? view[spelled] : undefined
    setOwn(updated, spelled, updateView(game, old, before.at([key]), node, [...path, spelled]))
  }
  return updated
}

function spell(key: string, shape: Shape, game: GameModel): string {
  return game.ignoreCase && !shape.fields.has(key) ? (shape.spellingOf(key) ?? key) : key
}

const OPEN_BRACKET = 0x5b
const OPEN_BRACE = 0x7b
const SPACE = 0x20

/** One pass over a freshly parsed value, which it changes in place. A library check spends much of its time here. */
class ViewReader {
  readonly unknownKeys: Path[] = []
  readonly nonFinite: Path[] = []
  mayRepeatKeys = false
  private keys = 0

  constructor(
    private readonly game: GameModel,
    private readonly path: (string | number)[],
  ) {}

  /** `JSON.parse` drops a repeated key silently, but the text then has more keys than the value. */
  readParsed(text: string, parsed: JsonValue, shape: Shape): JsonValue {
    const outerKeys = this.keys
    this.keys = 0
    const value = this.read(parsed, shape)
    if (this.keys !== countKeys(text)) this.mayRepeatKeys = true
    this.keys = outerKeys
    return value
  }

  read(value: JsonValue, shape: Shape): JsonValue {
    if (typeof value === 'string') return this.readString(value, shape)
    if (typeof value === 'number' && !Number.isFinite(value)) this.nonFinite.push([...this.path])
    if (!isContainer(value)) return value
    if (this.path.length >= MAX_NESTING_LEVELS) throw tooDeep()
    if (!Array.isArray(value)) return this.readObject(value, shape)
    for (let index = 0; index < value.length; index++) {
      const child = value[index] as JsonValue
      if (needsReading(child)) this.readChild(value, index, child, shape.element(index))
    }
    return value
  }

  private readChild(
    parent: JsonObject | JsonValue[],
    step: string | number,
    child: JsonValue,
    shape: Shape,
  ): void {
    this.path.push(step)
    const read = this.read(child, shape)
    this.path.pop()
    if (read !== child) setOwn(parent as JsonObject, String(step), read)
  }

  private readString(text: string, shape: Shape): JsonValue {
    const parsed = this.game.holdsEmbeddedJson(this.path) ? parseEmbedded(text) : undefined
    return parsed === undefined ? text : this.readParsed(text, parsed, shape)
  }

  private readObject(object: JsonObject, shape: Shape): JsonObject {
    const { fieldList } = shape
    let hasOtherKeys = false
    let position = 0
    for (const key in object) {
      // Games mostly write their fields in the schema's order, which spares the look-up.
      const expected = fieldList[position++]
      const field = expected?.key === key ? expected.shape : shape.fields.get(key)
      const child = object[key] as JsonValue
      if (!field) hasOtherKeys = true
      else if (needsReading(child)) this.readChild(object, key, child, field)
    }
    this.keys += position
    return hasOtherKeys ? this.readOtherKeys(object, shape) : object
  }

  private readOtherKeys(object: JsonObject, shape: Shape): JsonObject {
    const respelled: JsonObject = {}
    const folded = new Set<string>()
    for (const key in object) {
      const spelled = spell(key, shape, this.game)
      const child = object[key] as JsonValue
      setOwn(respelled, spelled, child)
      if (this.game.ignoreCase && folded.size === folded.add(key.toLowerCase()).size)
        this.mayRepeatKeys = true
      if (shape.fields.has(key)) continue
      if (shape.isUnknownField(spelled)) this.unknownKeys.push([...this.path, spelled])
      if (needsReading(child)) this.readChild(respelled, spelled, child, shape.field(spelled))
    }
    return respelled
  }
}

/** A container, a string that starts as embedded JSON would, or a number that is not finite. */
function needsReading(value: JsonValue): boolean {
  if (typeof value === 'number') return !Number.isFinite(value)
  if (typeof value !== 'string') return typeof value === 'object' && value !== null
  const first = value.charCodeAt(0)
  return first === OPEN_BRACE || first === OPEN_BRACKET || first <= SPACE
}
