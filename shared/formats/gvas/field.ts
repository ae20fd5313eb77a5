import { utf8fromString } from '@exodus/bytes/utf8.js'
import type { JsonNode } from '../../json/node'
import type { JsonObject } from '../../json/value'
import { Inexact, Misread } from './bytes'
import { isOpaque, opaque, unknown, type Codec, type Decoder, type Encoder } from './codec'
import { REMOVED_KEY } from './containers'
import { guessesFor, MISREAD_INTEGER } from './guesses'
import type { Dialect } from './header'
import type { LateKey } from './json-output'
import { bool } from './scalars'
import { IS_SKIPPED, TagBytes, type Tag } from './tag'
import { parseTypeName, typeText, type TypeName } from './type-name'

const OLD_BYTE_ARRAY = 'ArrayProperty(ByteProperty)'
const WITH_REMOVALS = { type: 'object', required: [REMOVED_KEY] }

export type CodecOf = (type: TypeName, elementTag: TagBytes | undefined) => Codec

/** One property of a struct: its tag, and the codec of its values. */
export class Field implements LateKey {
  final: string | undefined
  readonly provisional: Uint8Array
  /** A bool has two, for false and true, since its value is in the tag. */
  readonly tags: [TagBytes] | [TagBytes, TagBytes]
  readonly elementTag: TagBytes | undefined
  private readonly isSetOrMap: boolean
  private codec: Codec
  /** Empty once the type is settled. */
  private guesses: TypeName[]

  constructor(
    readonly tag: Tag,
    key: string,
    dialect: Dialect,
    private readonly codecOf: CodecOf,
  ) {
    const bytes = new TagBytes(tag, dialect)
    const type = parseTypeName(tag.readAs ?? tag.type)
    const guesses = tag.readAs ? [] : guessesFor(type, dialect)
    this.provisional = utf8fromString(`${JSON.stringify(key)}:`)
    this.tags = tag.type === 'BoolProperty' ? [bytes, new TagBytes(tag, dialect, true)] : [bytes]
    this.isSetOrMap = type.name === 'SetProperty' || type.name === 'MapProperty'
    this.elementTag = TagBytes.ofElements(tag, dialect)
    this.codec = (tag.flags ?? 0) & IS_SKIPPED ? unknown : codecOf(type, this.elementTag)
    this.guesses = guesses.length > 1 ? guesses : []
  }

  /** Reads the tag, which is `bytes`, and the value. */
  read(input: Decoder, bytes: TagBytes): void {
    const { at, end } = input
    const size = bytes.read(input)
    const isBool = this.tags.length === 2
    if (size < 0 || size > (isBool ? 0 : input.left)) {
      const problem = `"${this.tag.name}" claims ${size} bytes, and has ${isBool ? 0 : input.left} at most`
      throw new Misread(problem, at + bytes.sizeAt, true)
    }
    if (isBool) return input.emit(bytes === this.tags[0] ? 'false' : 'true')
    input.end = input.at + size
    if (this.isSetOrMap && size > 8 && input.view.getInt32(input.at, true) > 0) this.tag.removals = true
    if (!(this.guesses.length > 0 ? this.guess(input) : this.readValue(input))) {
      // Opaque data would be taken for this array's elements, so what holds the array is kept instead.
      if (this.codec.isByteArray || this.tag.type === OLD_BYTE_ARRAY)
        throw new Misread(`"${this.tag.name}" holds neither bytes nor names`, input.at)
      this.tag.opaque = true
      opaque.read(input)
    }
    input.end = end
  }

  write(output: Encoder, node: JsonNode): void {
    const [plain, whenTrue] = this.tags
    if (whenTrue) {
      output.expects(node, 'boolean')
      return (node.text === 'true' ? whenTrue : plain).write(output, () => undefined)
    }
    // An empty list of properties is no value of a struct that the game writes in a way of its own.
    if (this.tag.opaque && this.codec.isFieldless && !isOpaque(node))
      return output.fault('must be opaque data from a save, or be left out')
    const codec = isOpaque(node) && !this.codec.isByteArray ? opaque : this.codec
    plain.write(output, () => codec.write(output, node))
  }

  schema(): JsonObject {
    if (this.tags.length === 2) return bool(1).schema()
    if (this.guesses.length > 0 && this.tag.type.startsWith('MapProperty(StructProperty'))
      return { type: ['object', 'array'] }
    const schema = this.codec.schema()
    // An object's schema has room for opaque data already.
    const mayBeOpaque = this.tag.opaque && !schema.$ref
    const mayRemove = this.tag.removals && schema.type === 'array'
    const others = [...(mayBeOpaque ? [opaque.schema()] : []), ...(mayRemove ? [WITH_REMOVALS] : [])]
    return others.length > 0 ? { anyOf: [schema, ...others] } : schema
  }

  private readValue(input: Decoder): boolean {
    if (this.tag.opaque && this.codec.cannotRead?.(input)) return false
    const failure = input.attempt(this.codec)
    if (!failure) return true
    // A guess that suited another value proves nothing about this one.
    if (this.tag.readAs) return false
    if (failure.isDamage) throw failure
    if (failure instanceof Inexact || !this.codec.isCertain) return false
    throw new Misread(`in "${this.tag.name}", ${failure.message}`, failure.offset, true)
  }

  private guess(input: Decoder): boolean {
    // An empty container fits every guess, so it settles none.
    const isEmpty = input.left <= 8 && input.bytes.subarray(input.at, input.end).every((byte) => byte === 0)
    if (isEmpty && !input.attempt(this.codec)) return true
    for (const type of this.guesses.slice(0, input.mayGuess ? undefined : 1)) {
      const codec = this.codecOf(type, this.elementTag)
      const text = typeText(type)
      if (input.attempt(text.includes('(Vector)') ? withSaneFloats(codec) : codec)) continue
      this.tag.readAs = text
      this.codec = codec
      this.guesses = []
      return true
    }
    return false
  }
}

function withSaneFloats(codec: Codec): Pick<Codec, 'read'> {
  return {
    read(input) {
      const { length } = input.json
      codec.read(input)
      if (MISREAD_INTEGER.test(input.json.textFrom(length)))
        throw new Misread('these are no floats', input.at)
    },
  }
}
