import { addToGroup, groupBy } from '../../base/group-by'
import { compareText } from '../../base/wording'
import type { JsonNode, Member } from '../../json/node'
import type { JsonObject } from '../../json/value'
import { Misread, type ByteReader } from './bytes'
import type { Codec, Decoder, Encoder } from './codec'
import { Field, type CodecOf } from './field'
import type { FieldType } from './form'
import type { Dialect } from './header'
import { readTag, type Tag, type TagBytes } from './tag'
import { parseTypeName, typeWords } from './type-name'

const BLUEPRINT_SUFFIX = /_\d+_[\dA-F]{32}$/
const NONE = 'None'
const NONE_AS_WORD = 0x656e6f4e
const NONE_BYTES = 9
/** Beyond what any game has; they keep the search for a known tag short. */
const MAX_FIELDS = 20_000
const MAX_NAMESAKES = 500

interface KnownTag {
  bytes: TagBytes
  field: Field
}

/** Whether the name that ends a list of properties is at `at`. */
export function isNoneAt({ view, bytes, end }: ByteReader, at: number): boolean {
  return (
    at + NONE_BYTES <= end &&
    view.getInt32(at + 4, true) === NONE_AS_WORD &&
    view.getInt32(at, true) === NONE.length + 1 &&
    bytes[at + 8] === 0
  )
}

/** A list of tagged properties. Reading learns its fields; writing takes them from `known`. */
export class Struct implements Codec {
  private readonly learned: Field[] = []
  private readonly byHash = new Map<number, KnownTag[]>()
  private readonly byKey = new Map<string, Field | undefined>()

  constructor(
    readonly id: string,
    private readonly dialect: Dialect,
    private readonly known: Record<string, FieldType>,
    /** `place` names the structs in a field that have no name of their own. */
    private readonly codecsAt: (place: string) => CodecOf,
  ) {}

  read(input: Decoder): void {
    input.emit('{')
    this.readFields(input)
    input.emit('}')
  }

  /** Reads up to and including the closing name, and says whether there was a field. */
  readFields(input: Decoder): boolean {
    const start = input.at
    input.enter()
    while (!isNoneAt(input, input.at)) {
      const { field, bytes } = this.knownTagAt(input) ?? this.learnTag(input)
      if (input.at > start) input.emit(',')
      input.json.addKey(field)
      field.read(input, bytes)
    }
    input.leave()
    return input.skip(NONE_BYTES) > start
  }

  write(output: Encoder, node: JsonNode): void {
    if (output.expects(node, 'object')) this.writeFields(output, node.members)
  }

  writeFields(output: Encoder, members: readonly Member[]): void {
    for (const { key = '', node } of members) output.child(key, this.fieldFor(key) ?? UNKNOWN_FIELD, node)
    output.string(NONE)
  }

  schema(): JsonObject {
    const pointer = this.id.replaceAll('~', '~0').replaceAll('/', '~1')
    return { $ref: `#/definitions/${encodeURIComponent(pointer)}` }
  }

  /** No field is required, since Unreal leaves out one that has its default value. */
  fieldSchemas(): JsonObject {
    return Object.fromEntries(Object.keys(this.known).map((key) => [key, this.fieldFor(key)?.schema() ?? {}]))
  }

  /**
   * Gives each field that was read its key, and lists them. Actors of many classes share one place, so a name may come
   * with several types. Each then has the type in its key, which so does not depend on who came first.
   */
  settleKeys(): [string, FieldType][] {
    const groups = groupBy(this.learned, ({ tag }) => plainKey(tag).toLowerCase())
    return [...groups.values()].flatMap((fields) =>
      fields.map((field): [string, FieldType] => {
        const { name, ...type } = field.tag
        const key = plainKey(field.tag) + (fields.length > 1 ? ` (${qualifier(field, fields)})` : '')
        if (fields.length > 1) field.final = `${JSON.stringify(key)}:`
        return [key, key === name ? type : { ...type, name }]
      }),
    )
  }

  private knownTagAt(input: Decoder): KnownTag | undefined {
    for (const known of this.byHash.get(hashOfName(input)) ?? []) {
      const { elementTag } = known.field
      const elementsAt = input.at + known.bytes.length + 4
      if (known.bytes.isAt(input, input.at) && (!elementTag || elementTag.isAt(input, elementsAt)))
        return known
    }
    return undefined
  }

  private learnTag(input: Decoder): KnownTag {
    const start = input.at
    const field = this.newField(readTag(input, this.dialect))
    input.at = start
    const bytes = field.tags.find((each) => each.isAt(input, start))
    if (!bytes || field.tag.name.startsWith('$'))
      throw new Misread(`the tag of "${field.tag.name}" is not as Unreal writes it`, start)
    if (this.learned.length > MAX_FIELDS || (this.byHash.get(hashOfName(input))?.length ?? 0) > MAX_NAMESAKES)
      throw new Misread('a struct has too many fields', start)
    this.learned.push(field)
    for (const each of field.tags) addToGroup(this.byHash, hashOfName(input), { bytes: each, field })
    return { bytes, field }
  }

  private fieldFor(key: string): Field | undefined {
    if (!this.byKey.has(key)) {
      const folded = key.toLowerCase()
      const [name, type] = Object.entries(this.known).find(([each]) => each.toLowerCase() === folded) ?? []
      this.byKey.set(key, type && this.newField({ ...type, name: type.name ?? name ?? key }))
    }
    return this.byKey.get(key)
  }

  private newField(tag: Tag): Field {
    return new Field(tag, plainKey(tag), this.dialect, this.codecsAt(`${this.id}.${plainName(tag)}`))
  }
}

const UNKNOWN_FIELD: Pick<Codec, 'write'> = {
  write: (output) => output.fault('is in no save of this project, so its type is unknown', true),
}

/** Cheap, and enough to tell most of a struct's names apart. */
function hashOfName({ view, at, end }: ByteReader): number {
  const length = at + 8 <= end ? view.getInt32(at, true) : 0
  const size = length < 0 ? -2 * length : length
  if (size === 0 || at + size + 4 > end) return 0
  return (size + view.getInt32(at + 4, true) * 31 + view.getInt32(at + size, true)) & 0x3fffffff
}

function plainName({ name }: Tag): string {
  return name.replace(BLUEPRINT_SUFFIX, '')
}

function plainKey(tag: Tag): string {
  return plainName(tag) + (tag.index ? `[${tag.index}]` : '')
}

function qualifier(field: Field, namesakes: readonly Field[]): string {
  const wordsOf = ({ tag }: Field): string => typeWords(parseTypeName(tag.type))
  const identity = ({ tag }: Field): string => [tag.name, tag.type, tag.guid, tag.flags].join()
  const alike = namesakes.filter((other) => wordsOf(other) === wordsOf(field))
  const rank = alike.sort((a, b) => compareText(identity(a), identity(b))).indexOf(field)
  return wordsOf(field) + (rank > 0 ? ` ${rank + 1}` : '')
}
