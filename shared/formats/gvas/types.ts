import { compareText } from '../../base/wording'
import { JsonNode } from '../../json/node'
import type { JsonObject } from '../../json/value'
import { Misread } from './bytes'
import { list, opaqueFields, record, unknown, type Codec } from './codec'
import { map, set, structArray } from './containers'
import type { GvasForm } from './form'
import { shortName, type Dialect } from './header'
import { nativeStructs, softPath } from './native-structs'
import { beginsProperties, byteArray } from './objects'
import {
  bool,
  double,
  float,
  int32,
  int64,
  integer,
  name,
  readString,
  readUtf8,
  reference,
  string,
  textual,
  uint8,
  writeUtf8,
} from './scalars'
import { Struct } from './struct'
import type { TagBytes } from './tag'
import { optional, textCodec } from './text'
import { UNNAMED, type TypeName } from './type-name'

const ENGINE_PACKAGE = /^\/Script\/(CoreUObject|Engine|GameplayTags|SlateCore)$/
const OBJECT_TYPES = ['Object', 'Class', 'WeakObject', 'LazyObject', 'AssetObject', 'Interface']
const MULTICAST_TYPES = ['MulticastDelegate', 'MulticastInlineDelegate', 'MulticastSparseDelegate']

/** The codecs of the types that take no parameter, by their name in a tag. */
function simpleCodecs(dialect: Dialect): Map<string, Codec> {
  const delegate = record({ Object: reference, FunctionName: name })
  const codecs: Record<string, Codec> = {
    Bool: bool(1),
    Int8: integer(1, true),
    Int16: integer(2, true),
    Int: int32,
    Int64: int64,
    UInt16: integer(2, false),
    UInt32: integer(4, false),
    UInt64: integer(8, false),
    Float: float,
    Double: double,
    Str: string,
    Utf8Str: textual(readUtf8, writeUtf8),
    Name: name,
    Enum: { ...name, isCertain: false },
    Text: textCodec(dialect),
    SoftObject: softPath(dialect),
    SoftClass: softPath(dialect),
    FieldPath: record({ Path: list(name), Owner: reference }),
    Delegate: delegate,
    ...Object.fromEntries(MULTICAST_TYPES.map((type) => [type, list(delegate)])),
    ...Object.fromEntries(OBJECT_TYPES.map((type) => [type, reference])),
  }
  return new Map(Object.entries(codecs).map(([type, codec]) => [`${type}Property`, codec]))
}

type EngineCodecs = Record<'simple' | 'structs', Map<string, Codec>>

/** Building them takes longer than reading a small save. There are only a few dialects. */
const engineCodecs = new Map<string, EngineCodecs>()

function engineCodecsOf(dialect: Dialect): EngineCodecs {
  const key = Object.values(dialect).join()
  const codecs = engineCodecs.get(key) ?? { simple: simpleCodecs(dialect), structs: nativeStructs(dialect) }
  engineCodecs.set(key, codecs)
  return codecs
}

/** The types of one save, and the codec of each. */
export class Types {
  private readonly structs = new Map<string, Struct>()
  private readonly engine: EngineCodecs
  /** The structs that a schema refers to. */
  private readonly referred = new Set<Struct>()

  constructor(
    private readonly dialect: Dialect,
    private readonly known: GvasForm['structs'] = {},
  ) {
    this.engine = engineCodecsOf(dialect)
  }

  struct(id: string): Struct {
    let struct = this.structs.get(id)
    if (!struct) {
      const fields = Object.hasOwn(this.known, id) ? this.known[id] : undefined
      struct = new Struct(
        id,
        this.dialect,
        fields ?? {},
        (place) => (type, tag) => this.codecOf(type, place, tag),
      )
      this.structs.set(id, struct)
    }
    return struct
  }

  /** What reading has learned. It also settles the keys in the decoded text. */
  settle(): GvasForm['structs'] {
    return Object.fromEntries(
      [...this.structs.values()]
        .sort((a, b) => compareText(a.id, b.id))
        .map((struct) => [struct.id, struct.settleKeys()] as const)
        .flatMap(([id, fields]) => (fields.length > 0 ? [[id, Object.fromEntries(fields)]] : [])),
    )
  }

  schemaOf(id: string): JsonObject {
    const properties = this.struct(id).fieldSchemas()
    const definitions: [string, JsonObject][] = []
    // The set grows as each definition refers to more.
    for (const struct of this.referred)
      definitions.push([struct.id, { type: 'object', properties: struct.fieldSchemas(), ...opaqueFields() }])
    return { type: 'object', properties, ...opaqueFields(), definitions: Object.fromEntries(definitions) }
  }

  private codecOf({ name: type, parameters }: TypeName, place: string, elementTag?: TagBytes): Codec {
    const [first, second] = parameters
    const inner = (parameter: TypeName | undefined, suffix = ''): Codec =>
      parameter ? this.codecOf(parameter, place + suffix) : unknown
    switch (type) {
      case 'ByteProperty':
        if (!first) return this.dialect.typeTrees ? uint8 : unknown
        return first.name === 'None' ? uint8 : { ...name, isCertain: false }
      case 'StructProperty':
        return first ? this.structCodec(first, place) : unknown
      case 'ArrayProperty': {
        const element = inner(first)
        if (element === uint8) return byteArray(this.struct(place), this.dialect)
        return elementTag ? structArray(element, elementTag) : list(element, true)
      }
      case 'SetProperty':
        return set(inner(first))
      case 'MapProperty':
        return map(inner(first, '.Key'), inner(second))
      case 'OptionalProperty':
        return optional(inner(first))
      default:
        return this.engine.simple.get(type) ?? unknown
    }
  }

  private structCodec({ name: id, parameters: [origin] }: TypeName, place: string): Codec {
    if (id === 'InstancedStruct') return this.instancedStruct()
    const native = !origin || ENGINE_PACKAGE.test(origin.name) ? this.engine.structs.get(id) : undefined
    if (native) return native
    const struct = this.struct(id === UNNAMED ? place : id)
    return {
      read: (input) => struct.read(input),
      isFieldless: !Object.hasOwn(this.known, struct.id),
      cannotRead: (input) => !beginsProperties(input, input.at),
      write: (output, node) => struct.write(output, node),
      schema: () => {
        this.referred.add(struct)
        return struct.schema()
      },
    }
  }

  /** The path of a struct, the size of its value, and the value. */
  private instancedStruct(): Codec {
    const codecFor = (path: string): Codec => this.structCodec({ name: shortName(path), parameters: [] }, '')
    return {
      read(input) {
        const { end } = input
        const path = readString(input)
        const size = input.count()
        input.enter()
        input.end = input.at + size
        input.emit(`{"Struct":${JSON.stringify(path)},"Value":`)
        if (size > 0) codecFor(path).read(input)
        if (input.left > 0) throw new Misread('a struct has data of its own', input.at)
        input.emit(size > 0 ? '}' : 'null}')
        input.end = end
        input.leave()
      },
      write(output, node) {
        const path = node.at(['Struct'], true) ?? JsonNode.of('""')
        const writeSized: Codec['write'] = (_, value) => {
          const sizeAt = output.reserve(4)
          if (value.kind !== 'null') codecFor(output.textOf(path)).write(output, value)
          output.setInt32(sizeAt, output.length - sizeAt - 4)
        }
        record({ Struct: reference, Value: { ...unknown, write: writeSized } }).write(output, node)
      },
      schema: () => record({ Struct: reference, Value: unknown }).schema(),
    }
  }
}
