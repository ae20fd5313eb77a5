import { MAX_NESTING_LEVELS, tooDeep } from '../../base/limits'
import { parseEmbedded } from '../../json/parse'
import { ANY } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import {
  isContainer,
  isObject,
  kindOf,
  type JsonObject,
  type JsonScalar,
  type JsonValue,
} from '../../json/value'
import { areMaps, isDataKey, isNamespacedKey } from './maps'
import { isBlank } from './value-shapes'

export interface SurveyOptions {
  ignoreCase?: boolean
  /** Keys that hold somebody's identity, and so must never become the name of a field. */
  isPrivateKey?: (key: string) => boolean
  /** Keys that stay fields even inside a map, so that a rule can name them. */
  isFieldKey?: (key: string, value: JsonValue) => boolean
  /** Values that one rule can take together, so that their map needs no fields. */
  areAlike?: (values: readonly JsonValue[]) => boolean
  /** Where it is already known which keys are entries, so that nothing is guessed. */
  isEntryKey?: (steps: readonly string[], key: string) => boolean
}

/** All that the samples hold at one place. The elements of a list, or the entries of a map, share a place. */
export class Place {
  /** With any JSON inside a string opened. */
  readonly values: JsonValue[]
  readonly holdsEmbeddedJson: boolean
  readonly fields = new Map<string, Place>()
  /** The elements of lists and the entries of maps. */
  readonly each: Place | undefined
  /** The keys of the entries of maps. */
  readonly keys: string[] = []

  constructor(
    found: readonly JsonValue[],
    options: SurveyOptions = {},
    readonly steps: readonly string[] = [],
    readonly parent?: Place,
  ) {
    if (steps.length > MAX_NESTING_LEVELS) throw tooDeep()
    this.values = found.map((value) => (typeof value === 'string' ? (parseEmbedded(value) ?? value) : value))
    this.holdsEmbeddedJson = this.values.some((value, index) => value !== found[index])
    const { fields, entries } = this.sortMembers(options)
    for (const { key, values } of fields)
      this.fields.set(key, new Place(values, options, [...steps, key], this))
    const members = [...this.lists.flat(), ...entries]
    this.each = members.length > 0 ? new Place(members, options, [...steps, ANY], this) : undefined
  }

  get pattern(): string {
    return toPointer(this.steps)
  }

  /** The nearest field name: an element goes by the name of its list. */
  get name(): string {
    return this.isElement ? (this.parent?.name ?? '') : (this.steps.at(-1) ?? '')
  }

  get isElement(): boolean {
    return this.parent?.each === this
  }

  /** The nearest list or map that this place repeats in. */
  get repeater(): Place | undefined {
    return this.isElement ? this.parent : this.parent?.repeater
  }

  get objects(): JsonObject[] {
    return this.values.filter(isObject)
  }

  get lists(): JsonValue[][] {
    return this.values.filter((value) => Array.isArray(value))
  }

  /** Whether only plain values were seen here. */
  get isLeaf(): boolean {
    return !this.values.some(isContainer)
  }

  /** Whether this is, or lies within, the entries of a map that have no type in common. */
  get isUntyped(): boolean {
    if (!this.parent) return false
    const kinds = (): Set<string> => new Set(this.values.filter((value) => value !== null).map(kindOf))
    return this.parent.isUntyped || (this.isElement && this.parent.keys.length > 0 && kinds().size > 1)
  }

  /** The scalar values that are not blank. */
  get filled(): JsonScalar[] {
    return this.values.filter((value): value is JsonScalar => !isContainer(value) && !isBlank(value))
  }

  /** This place and all below it, the shallowest first. */
  all(): Place[] {
    const places: Place[] = [this]
    for (const { fields, each } of places) {
      for (const field of fields.values()) places.push(field)
      if (each) places.push(each)
    }
    return places
  }

  private sortMembers({ ignoreCase, isPrivateKey, isFieldKey, areAlike, isEntryKey }: SurveyOptions): {
    fields: Iterable<{ key: string; values: JsonValue[] }>
    entries: JsonValue[]
  } {
    const { objects } = this
    const isMap = this.steps.length > 0 && areMaps(this.steps.at(-1) ?? '', objects)
    const isUniform = isMap && areAlike?.(objects.flatMap((object) => Object.values(object)))
    const looksLikeEntry = (key: string, value: JsonValue): boolean =>
      key === ANY ||
      isDataKey(key) ||
      isPrivateKey?.(key) ||
      isUniform ||
      ((isMap || isNamespacedKey(key)) && !isFieldKey?.(key, value))
    const fields = new Map<string, { key: string; values: JsonValue[] }>()
    const entries: JsonValue[] = []
    const answers = new Map<string, boolean>()
    for (const [key, value] of objects.flatMap((object) => Object.entries(object))) {
      let isEntry = answers.get(key)
      isEntry ??= isEntryKey?.(this.steps, key) ?? looksLikeEntry(key, value)
      answers.set(key, isEntry)
      if (isEntry) {
        this.keys.push(key)
        entries.push(value)
        continue
      }
      const id = ignoreCase ? key.toLowerCase() : key
      const field = fields.get(id) ?? { key, values: [] }
      field.values.push(value)
      fields.set(id, field)
    }
    return { fields: fields.values(), entries }
  }
}
