// A codec is one type's three faces: its bytes as JSON text, that JSON as bytes, and its JSON Schema.

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import type { JsonNode } from '../../json/node'
import type { Path } from '../../json/pointer'
import { decodeString } from '../../json/string-token'
import type { JsonKind, JsonObject } from '../../json/value'
import { ByteReader, ByteWriter, Misread } from './bytes'
import { JsonOutput } from './json-output'

/** The only key of a value that could not be decoded. It holds the bytes as base64. */
export const OPAQUE_KEY = '$bytes'
/** That, and the keys of bytes that lie around an object's properties. */
export const OPAQUE_KEYS = /^\$(bytes|head|tail|prefix|gap)$/

/** Each takes up to three levels of JSON. */
const MAX_LEVELS = 150
/** What a failed attempt costs besides the bytes that it read. */
const ATTEMPT_COST = 500

export interface Codec {
  read: (input: Decoder) => void
  write: (output: Encoder, node: JsonNode) => void
  schema: () => JsonObject
  /** No game has a layout of its own for this type, so bytes that do not fit it are damage. */
  isCertain?: boolean | undefined
  /** A look that spares an attempt, and the exception that would end it. */
  cannotRead?: (input: Decoder) => boolean
  /** A struct of which no save has shown a field. */
  isFieldless?: boolean
  /** Its opaque data is the elements alone, without their count. */
  isByteArray?: boolean
  /** The kind of its JSON, if it can be the key of an object. */
  keyKind?: 'string' | 'number' | undefined
}

export class Decoder extends ByteReader {
  readonly json = new JsonOutput(this.bytes.length)
  readonly oddStrings: number[] = []
  stringCount = 0
  private level = 0
  /** Guesses nest, so without an allowance a file could make them take for ever. */
  private allowance = this.bytes.length * 16 + 4_000_000

  get mayGuess(): boolean {
    return this.allowance > 0
  }

  emit(text: string): void {
    this.json.add(text)
  }

  /** The number of elements that follow. Each takes a byte at least, so a false one allocates nothing. */
  count(isCertain = false): number {
    const count = this.int32()
    if (count < 0 || count > this.left)
      throw new Misread(
        `${count} elements cannot fit in ${this.left} bytes`,
        this.at - 4,
        isCertain && count > 0,
      )
    return count
  }

  enter(): void {
    if (++this.level > MAX_LEVELS)
      throw new Misread(`values are nested deeper than ${MAX_LEVELS} levels`, this.at, true)
  }

  leave(): void {
    this.level--
  }

  /** Reads all that is left with `codec`. If that fails, takes back what it did and says why. */
  attempt(codec: Pick<Codec, 'read'>): Misread | undefined {
    const { at, end, level, stringCount } = this
    const jsonLength = this.json.length
    const oddCount = this.oddStrings.length
    try {
      codec.read(this)
      if (this.at < end) throw new Misread(`${this.left} bytes are left over`, this.at)
      return undefined
    } catch (error) {
      if (!(error instanceof Misread)) throw error
      this.allowance -= this.at - at + ATTEMPT_COST
      Object.assign(this, { at, end, level, stringCount })
      this.json.truncate(jsonLength)
      this.oddStrings.length = oddCount
      return error
    }
  }
}

/** A value of a payload that its type cannot hold. */
export interface WriteFault {
  path: Path
  /** Continues the name of the place. */
  message: string
  /** Another save may name the type that this one lacks. */
  lacksType: boolean
}

const KIND_WORDS: Record<JsonKind, string> = {
  object: 'a group of fields',
  array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  null: 'empty',
}

export class Encoder extends ByteWriter {
  readonly faults: WriteFault[] = []
  readonly path: (string | number)[] = []
  stringCount = 0

  constructor(readonly oddStrings: ReadonlySet<number>) {
    super()
  }

  fault(message: string, lacksType = false): void {
    this.faults.push({ path: [...this.path], message, lacksType })
  }

  /** Whether `node` is of that kind. If not, that is a fault. */
  expects(node: JsonNode, kind: JsonKind): boolean {
    if (node.kind !== kind) this.fault(`must be ${KIND_WORDS[kind]}`)
    return node.kind === kind
  }

  textOf(node: JsonNode): string {
    return this.expects(node, 'string') ? decodeString(node.text) : ''
  }

  child(step: string | number, codec: Pick<Codec, 'write'>, node: JsonNode): void {
    this.path.push(step)
    codec.write(this, node)
    this.path.pop()
  }
}

/** Everything up to the end of the value, as text. */
export const base64: Codec = {
  read: (input) => input.emit(`"${toBase64(input.take(input.left))}"`),
  write(output, node) {
    try {
      output.put(fromBase64(output.textOf(node)))
    } catch {
      output.fault('is opaque data that is no longer base64')
    }
  },
  schema: () => ({
    title: 'Opaque data',
    type: 'string',
    contentEncoding: 'base64',
    readOnly: true,
  }),
}

/** Values one after another, with no tags. The file has room for each of them and for nothing else. */
export function record(fields: Record<string, Codec>): Codec {
  const entries = Object.entries(fields).map(([key, codec], index) => ({
    key,
    codec,
    head: `${index === 0 ? '{' : ','}"${key}":`,
  }))
  const keys = new Set(entries.map(({ key }) => key.toLowerCase()))
  return {
    read(input) {
      for (const { head, codec } of entries) {
        input.emit(head)
        codec.read(input)
      }
      input.emit('}')
    },
    write(output, node) {
      if (!output.expects(node, 'object')) return
      for (const { key, codec } of entries) {
        const value = node.members[node.indexOf(key, true)]?.node
        if (value) output.child(key, codec, value)
        else output.fault(`must have "${key}"`)
      }
      for (const { key = '' } of node.members)
        if (!keys.has(key.toLowerCase())) output.fault(`has no room for "${key}"`)
    },
    schema: () => ({
      type: 'object',
      required: Object.keys(fields),
      properties: Object.fromEntries(entries.map(({ key, codec }) => [key, codec.schema()])),
    }),
  }
}

/** For the schema of any object: it may be opaque, or have opaque bytes around its properties. */
export function opaqueFields(): JsonObject {
  return { patternProperties: { [OPAQUE_KEYS.source]: base64.schema() } }
}

export const opaque = record({ [OPAQUE_KEY]: base64 })

export function isOpaque(node: JsonNode): boolean {
  return node.kind === 'object' && node.members[0]?.key === OPAQUE_KEY
}

export function readElements(input: Decoder, element: Codec, count: number): void {
  input.emit('[')
  for (let index = 0; index < count; index++) {
    if (index > 0) input.emit(',')
    element.read(input)
  }
  input.emit(']')
}

export function writeElements(output: Encoder, element: Codec, node: JsonNode): void {
  if (output.expects(node, 'array'))
    node.members.forEach((member, index) => output.child(index, element, member.node))
}

/** A count and the elements. `hasCertainCount` where the engine itself always writes the count. */
export function list(element: Codec, hasCertainCount = false): Codec {
  return {
    read: (input) => readElements(input, element, input.count(hasCertainCount)),
    write(output, node) {
      output.int32(node.members.length)
      writeElements(output, element, node)
    },
    schema: () => ({ type: 'array', items: element.schema() }),
    isCertain: element.isCertain,
  }
}

/** For a type that the file does not name, or that only the game knows. An empty list of it can still be written. */
export const unknown: Codec = {
  read(input) {
    throw new Misread('the type is unknown', input.at)
  },
  write: (output) => output.fault('is of a type that no save of this project shows', true),
  schema: () => ({}),
  keyKind: 'string',
}
