import type { ProjectRegExp } from '../base/project-regexp'
import { addToGroup } from '../base/group-by'
import { ANY, ANY_DEPTH } from '../json/pattern'
import type { Path } from '../json/pointer'
import { isObject, toIndex, type JsonKind, type JsonObject, type JsonValue } from '../json/value'
import { schemaRegExp } from './dialects'
import { SchemaReferences } from './references'

const APPLY_IN_PLACE = ['allOf', 'anyOf', 'oneOf', 'then', 'else', 'contentSchema']

interface PatternProperty {
  keys: ProjectRegExp
  schema: JsonValue
}

/** All that a schema says about one place in a save, with `$ref`s followed and unions opened. */
export class Shape {
  /** Every subschema that may apply here, the nearest first. */
  readonly schemas: JsonObject[] = []
  private readonly branches = new Set<JsonObject>()
  private named: Map<string, Shape> | undefined
  private listed: { key: string; shape: Shape }[] | undefined
  private patterns: PatternProperty[] | undefined
  private additional: JsonValue[] | undefined
  private spellings: Map<string, string> | undefined
  private others: Map<string, Shape> | undefined
  private rest: Shape | undefined
  private positions: Shape[] | undefined

  private constructor(
    readonly references: SchemaReferences,
    declared: readonly (JsonValue | undefined)[],
  ) {
    for (const schema of declared) this.include(schema)
  }

  static of(rootSchema: JsonValue): Shape {
    return new Shape(new SchemaReferences(rootSchema), [rootSchema])
  }

  /** The shape of one subschema alone, such as a branch of a union. */
  narrowTo(schema: JsonValue): Shape {
    return new Shape(this.references, [schema])
  }

  /** The nearest value of a keyword, such as `title` or `minimum`. */
  keyword(name: string): JsonValue | undefined {
    return this.schemas.find((schema) => schema[name] !== undefined)?.[name]
  }

  /** The title of a branch of a union names that branch, not the place. */
  get title(): string | undefined {
    const title = this.schemas.find(
      (schema) => schema.title !== undefined && !this.branches.has(schema),
    )?.title
    return typeof title === 'string' ? title : undefined
  }

  /** The fields that the schema names, in its order. */
  get fields(): ReadonlyMap<string, Shape> {
    if (!this.named) {
      const declared = new Map<string, JsonValue[]>()
      for (const [key, schema] of this.entriesOf('properties')) addToGroup(declared, key, schema)
      this.named = new Map([...declared].map(([key, schemas]) => [key, new Shape(this.references, schemas)]))
    }
    return this.named
  }

  /** `fields` as an array, for access by position. */
  get fieldList(): readonly { key: string; shape: Shape }[] {
    return (this.listed ??= [...this.fields].map(([key, shape]) => ({ key, shape })))
  }

  /** How the schema spells the field that `key` names in some other case. */
  spellingOf(key: string): string | undefined {
    this.spellings ??= new Map([...this.fields.keys()].map((name) => [name.toLowerCase(), name]))
    return this.spellings.get(key.toLowerCase())
  }

  /** Whether the schema lists this object's fields and does not allow for `key`. */
  isUnknownField(key: string): boolean {
    if (this.fields.has(key) || this.unnamedSchemas(key).length > 0) return false
    return this.fields.size > 0 || this.keyword('additionalProperties') === false
  }

  field(key: string): Shape {
    const named = this.fields.get(key)
    if (named) return named
    if (this.schemas.length === 0) return this
    const patterns = this.matchingPatterns(key)
      .map(({ keys }) => keys.source)
      .join('\n')
    this.others ??= new Map()
    let shape = this.others.get(patterns)
    if (!shape) this.others.set(patterns, (shape = new Shape(this.references, this.unnamedSchemas(key))))
    return shape
  }

  element(index: number): Shape {
    if (this.schemas.length === 0) return this
    if (!this.positions || !this.rest) {
      const tuples = this.schemas
        .map((schema) => schema.prefixItems ?? schema.items)
        .filter((items) => Array.isArray(items))
      const length = Math.max(0, ...tuples.map((tuple) => tuple.length))
      this.positions = Array.from(
        { length },
        (_, at) =>
          new Shape(
            this.references,
            tuples.map((tuple) => tuple[at]),
          ),
      )
      const rest = this.schemas.map(({ items, additionalItems }) =>
        Array.isArray(items) ? additionalItems : items,
      )
      this.rest = new Shape(this.references, rest)
    }
    return this.positions[index] ?? this.rest
  }

  /** A step written as a string, as a JSON Pointer writes it, is an index only where the schema has a list. */
  at(path: Path): Shape {
    return path.reduce<Shape>((shape, step) => {
      const index = toIndex(step)
      const isElement = index !== undefined && (typeof step === 'number' || shape.isList)
      return isElement ? shape.element(index) : shape.field(String(step))
    }, this)
  }

  /** A place as a pattern: its indexes and map keys, which are data and may be somebody's id, become `*`. */
  generalize(path: Path): string[] {
    return path
      .map(String)
      .map((step, depth) => (this.at(path.slice(0, depth)).fields.has(step) ? step : ANY))
  }

  /** Whether a path pattern could select anything in a save of this shape. */
  admits([step, ...rest]: readonly string[], ignoreCase: boolean): boolean {
    if (step === undefined || step === ANY_DEPTH || this.schemas.length === 0) return true
    if (this.isList && (step === ANY || toIndex(step) !== undefined)) {
      return this.element(toIndex(step) ?? 0).admits(rest, ignoreCase)
    }
    if (!this.mayBe('object')) return false
    const keys = step === ANY ? [...this.fields.keys(), ANY] : [(ignoreCase && this.spellingOf(step)) || step]
    return keys.some((key) => !this.isUnknownField(key) && this.field(key).admits(rest, ignoreCase))
  }

  private get isList(): boolean {
    return (
      this.types.includes('array') || (this.keyword('items') ?? this.keyword('prefixItems')) !== undefined
    )
  }

  /** The JSON Schema types named here; none means any. */
  get types(): string[] {
    return [...new Set(this.schemas.flatMap(({ type }) => type ?? []).map(String))]
  }

  /** Whether the types named here leave room for a value of this kind. */
  mayBe(kind: JsonKind): boolean {
    const { types } = this
    return types.length === 0 || types.includes(kind) || (kind === 'number' && types.includes('integer'))
  }

  private include(schema: JsonValue | undefined, isBranch = false): void {
    if (!isObject(schema) || this.schemas.includes(schema)) return
    this.schemas.push(schema)
    if (isBranch) this.branches.add(schema)
    const reference = schema.$ref ?? schema.$dynamicRef ?? schema.$recursiveRef
    if (typeof reference === 'string') this.include(this.references.resolve(reference), isBranch)
    for (const keyword of APPLY_IN_PLACE)
      for (const branch of [schema[keyword]].flat())
        this.include(branch, isBranch || keyword === 'oneOf' || keyword === 'anyOf')
  }

  private entriesOf(keyword: string): [string, JsonValue][] {
    return this.schemas.flatMap((schema) =>
      isObject(schema[keyword]) ? Object.entries(schema[keyword]) : [],
    )
  }

  private matchingPatterns(key: string): PatternProperty[] {
    this.patterns ??= this.entriesOf('patternProperties').map(([source, schema]) => ({
      keys: schemaRegExp(source),
      schema,
    }))
    return this.patterns.filter(({ keys }) => keys.test(key))
  }

  private unnamedSchemas(key: string): JsonValue[] {
    const matching = this.matchingPatterns(key)
    if (matching.length > 0) return matching.map(({ schema }) => schema)
    return (this.additional ??= this.schemas.flatMap(
      (schema) => schema.additionalProperties || schema.unevaluatedProperties || [],
    ))
  }
}
