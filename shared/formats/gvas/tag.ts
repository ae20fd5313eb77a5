// The tag before each property's value: its name, its type and the size of the value.

import { fromHex, toHex } from '@exodus/bytes/hex.js'
import { ByteWriter, Misread, type ByteReader } from './bytes'
import type { FieldType } from './form'
import type { Dialect } from './header'
import { parseTypeName, typeName, typeText, type TypeName } from './type-name'

const HAS_INDEX = 1
const HAS_GUID = 2
const HAS_EXTENSION = 4
const IS_TRUE = 16
export const IS_SKIPPED = 32
/** In an extension's first byte: five more follow. */
const IS_OVERRIDABLE = 2

const MAX_NAME_LENGTH = 1024
const MAX_TYPE_LENGTH = 2000
const MAX_TYPE_LEVELS = 16
const NO_GUID = '0'.repeat(32)
/** How many names follow the size in a tag from before 5.4. */
const NAMES_IN_OLD_TAG = new Map([
  ['StructProperty', 1],
  ['ByteProperty', 1],
  ['EnumProperty', 1],
  ['ArrayProperty', 1],
  ['SetProperty', 1],
  ['OptionalProperty', 1],
  ['MapProperty', 2],
])

/** A buffer for each tag would cost more than reading a small save. */
const scratch = new ByteWriter()

export type Tag = FieldType & { name: string }

/** Whether a name and a property type begin at `at`. It is asked of every byte array, so it throws nothing. */
export function beginsTag(input: ByteReader, at: number): boolean {
  const lengthAt = (offset: number): number =>
    offset + 4 <= input.end ? input.view.getInt32(offset, true) : 0
  const length = lengthAt(at)
  if (length === 0 || Math.abs(length) > MAX_NAME_LENGTH) return false
  const typeAt = at + 4 + (length < 0 ? -2 * length : length)
  const end = typeAt + 4 + lengthAt(typeAt)
  return end > typeAt + 13 && end <= input.end && input.textAt(end - 9, end) === 'Property\0'
}

/** Reads what tags of one field have in common: all but the size and a bool's value. */
export function readTag(input: ByteReader, { typeTrees }: Dialect): Tag {
  const start = input.at
  if (!beginsTag(input, start)) throw new Misread('a property should begin', start)
  const tag = typeTrees ? readNewTag(input) : readOldTag(input, true)
  if (tag.type.length > MAX_TYPE_LENGTH) throw new Misread('a type is too long', start)
  return tag
}

function readNewTag(input: ByteReader): Tag {
  const name = input.string()
  const type = typeText(readTypeTree(input, 0))
  input.int32()
  const flags = input.uint8() & ~IS_TRUE
  const tag: Tag = { type, name, ...(flags && { flags }) }
  if (flags & HAS_INDEX) tag.index = input.int32()
  if (flags & HAS_GUID) tag.guid = toHex(input.take(16))
  if (flags & HAS_EXTENSION)
    tag.extension = toHex(input.take((input.bytes[input.at] ?? 0) & IS_OVERRIDABLE ? 6 : 1))
  return tag
}

function readTypeTree(input: ByteReader, level: number): TypeName {
  const type = typeName(input.string())
  const count = input.int32()
  if (count > MAX_TYPE_LEVELS || level > MAX_TYPE_LEVELS)
    throw new Misread('a type is too long', input.at - 4)
  while (type.parameters.length < count) type.parameters.push(readTypeTree(input, level + 1))
  return type
}

function readOldTag(input: ByteReader, isOuter: boolean): Tag {
  const name = input.string()
  const type = typeName(input.string())
  input.int32()
  const index = input.int32()
  while (type.parameters.length < (NAMES_IN_OLD_TAG.get(type.name) ?? 0))
    type.parameters.push(typeName(input.string()))
  const structGuid = type.name === 'StructProperty' ? toHex(input.take(16)) : NO_GUID
  if (structGuid !== NO_GUID) type.parameters.push(typeName(structGuid))
  if (type.name === 'BoolProperty') input.uint8()
  const tag: Tag = { type: typeText(type), name, ...(index && { index }) }
  if (input.uint8()) tag.guid = toHex(input.take(16))
  if (!isOuter || tag.type !== 'ArrayProperty(StructProperty)' || !beginsTag(input, input.at + 4)) return tag
  // Only a second tag, after the count, names the struct.
  input.int32()
  const element = readOldTag(input, false)
  return {
    ...tag,
    type: `ArrayProperty(${element.type})`,
    ...(element.name !== name && { elementName: element.name }),
  }
}

/**
 * A field's tag as it is written. The reader accepts a tag only if it matches these bytes, which both proves that it
 * will be written back the same, and spares decoding the names that make up most of a file.
 */
export class TagBytes {
  readonly length: number
  readonly sizeAt: number
  private readonly lastByte: number
  /** Pairs of an offset and the 32-bit word there, which cover all but the size and the last byte. */
  private readonly words: number[] = []

  constructor(tag: Tag, { typeTrees }: Dialect, isTrue = false) {
    scratch.clear()
    scratch.string(tag.name)
    this.sizeAt = (typeTrees ? writeNewTag : writeOldTag)(scratch, tag, isTrue)
    this.length = scratch.length
    this.lastByte = scratch.view.getUint8(this.length - 1)
    this.addWords(0, this.sizeAt)
    this.addWords(this.sizeAt + 4, this.length - 1)
  }

  /** The second tag of a struct array, which only engines before 5.4 write. */
  static ofElements({ name, elementName, type }: Tag, dialect: Dialect): TagBytes | undefined {
    if (dialect.typeTrees || !type.startsWith('ArrayProperty(StructProperty(')) return undefined
    return new TagBytes({ name: elementName ?? name, type: type.slice('ArrayProperty('.length, -1) }, dialect)
  }

  isAt({ view, bytes, end }: ByteReader, at: number): boolean {
    const { words, length } = this
    if (at + length > end || bytes[at + length - 1] !== this.lastByte) return false
    for (let index = 0; index < words.length; index += 2)
      if (view.getInt32(at + (words[index] as number), true) !== words[index + 1]) return false
    return true
  }

  /** Steps over the tag, and gives the size in it. */
  read(input: ByteReader): number {
    return input.view.getInt32(input.skip(this.length) + this.sizeAt, true)
  }

  write(output: ByteWriter, writeValue: () => void): void {
    const { words } = this
    const start = output.reserve(this.length - 1)
    output.uint8(this.lastByte)
    for (let index = 0; index < words.length; index += 2)
      output.setInt32(start + (words[index] as number), words[index + 1] as number)
    writeValue()
    output.setInt32(start + this.sizeAt, output.length - start - this.length)
  }

  private addWords(start: number, end: number): void {
    for (let next = start; next < end; next += 4) {
      // A last word that would reach past the end overlaps the one before it.
      const at = Math.min(next, end - 4)
      this.words.push(at, scratch.view.getInt32(at, true))
    }
  }
}

/** Gives the offset of the size, as `writeOldTag` does. */
function writeNewTag(output: ByteWriter, tag: Tag, isTrue: boolean): number {
  const writeTree = ({ name, parameters }: TypeName): void => {
    output.string(name)
    output.int32(parameters.length)
    parameters.forEach(writeTree)
  }
  const { flags = 0, index = 0, guid = NO_GUID, extension = '00' } = tag
  writeTree(parseTypeName(tag.type))
  const sizeAt = output.reserve(4)
  output.uint8(flags | (isTrue ? IS_TRUE : 0))
  if (flags & HAS_INDEX) output.int32(index)
  if (flags & HAS_GUID) output.put(fromHex(guid))
  if (flags & HAS_EXTENSION) output.put(fromHex(extension))
  return sizeAt
}

function writeOldTag(output: ByteWriter, { type, index = 0, guid }: Tag, isTrue: boolean): number {
  const { name, parameters } = parseTypeName(type)
  output.string(name)
  const sizeAt = output.reserve(4)
  output.int32(index)
  for (const parameter of parameters.slice(0, NAMES_IN_OLD_TAG.get(name) ?? 0)) output.string(parameter.name)
  if (name === 'StructProperty') output.put(fromHex(/,([\da-f]{32})\)$/.exec(type)?.[1] ?? NO_GUID))
  if (name === 'BoolProperty') output.uint8(Number(isTrue))
  output.uint8(guid ? 1 : 0)
  if (guid) output.put(fromHex(guid))
  return sizeAt
}
