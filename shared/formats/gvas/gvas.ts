// Unreal's SaveGame files, as plain JSON and a form that holds the rest. docs/reference/binary-saves.md describes both.

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import { StudioError } from '../../base/errors'
import { compareText } from '../../base/wording'
import type { JsonNode } from '../../json/node'
import type { JsonObject } from '../../json/value'
import { ByteReader, Misread } from './bytes'
import { Decoder, Encoder, type WriteFault } from './codec'
import { MAX_INSERTED_BYTES, type FieldType, type GvasForm } from './form'
import { MAGIC, readHeader, type Header } from './header'
import { GAP_KEY, gapLength, PREFIX_KEY, readInserted, writeInserted } from './inserted'
import { readObject, writeObject } from './objects'
import { pack, packingOf, unpack, type Zlib } from './packing'
import { Types } from './types'

export function isGvas(bytes: Uint8Array): boolean {
  return headerOffset(bytes) >= 0 || packingOf(bytes) !== undefined
}

/** A text may begin with the same four letters, but not with a version's zero bytes after them. */
function headerOffset(bytes: Uint8Array): number {
  const start = String.fromCharCode(...bytes.subarray(0, MAX_INSERTED_BYTES + 8))
  const at = start.indexOf(MAGIC)
  return at >= 0 && (start.length < at + 8 ? at === 0 : start.startsWith('\0\0', at + 6)) ? at : -1
}

export function readGvas(file: Uint8Array, zlib: Zlib): { text: string; form: GvasForm } {
  const { bytes, packing } = placingFaults('', () => unpack(file, zlib))
  const headerAt = headerOffset(bytes)
  if (headerAt < 0) throw new StudioError('unreadable', 'This compressed Unreal archive holds no GVAS save.')
  return placingFaults(packing ? ' of the unpacked data' : '', () => {
    const input = new Decoder(bytes)
    const prefix = readInserted(input, headerAt, PREFIX_KEY)
    const { dialect, className } = readHeader(input)
    const header = toBase64(bytes.subarray(headerAt, input.at))
    const gap = readInserted(input, gapLength(input), GAP_KEY)
    const types = new Types(dialect)
    readObject(input, types.struct(className))
    const structs = types.settle()
    const { oddStrings } = input
    const { text } = input.json
    const inserted = [prefix.member, gap.member].filter(Boolean).join(',')
    return {
      text: inserted ? `{${inserted}${text === '{}' ? '' : ','}${text.slice(1)}` : text,
      form: {
        ...(packing && { packing }),
        ...(prefix.form && { prefix: prefix.form }),
        header,
        ...(gap.form && { gap: gap.form }),
        ...(oddStrings.length > 0 && { oddStrings }),
        structs,
      },
    }
  })
}

/** The file, or else what keeps `payload` from being written. Without `zlib` it is left unpacked. */
export function writeGvas(
  payload: JsonNode,
  form: GvasForm,
  zlib?: Zlib,
): { bytes?: Uint8Array; faults: WriteFault[] } {
  const { dialect, className } = headerOf(form)
  const output = new Encoder(new Set(form.oddStrings))
  const finishPrefix = writeInserted(output, form.prefix, payload, PREFIX_KEY)
  output.put(fromBase64(form.header))
  const finishGap = writeInserted(output, form.gap, payload, GAP_KEY)
  const members = payload.members.filter(({ key }) => key !== PREFIX_KEY && key !== GAP_KEY)
  const own = payload.kind === 'object' ? payload.withMembers(members) : payload
  writeObject(output, new Types(dialect, form.structs).struct(className), own)
  const { faults, bytes } = output
  if (faults.length > 0) return { faults }
  finishPrefix()
  finishGap()
  return { faults, bytes: zlib ? pack(bytes, form.packing, zlib) : bytes }
}

/** The JSON Schema that the property types imply. */
export function gvasSchema(form: GvasForm): JsonObject {
  const { dialect, className } = headerOf(form)
  return new Types(dialect, form.structs).schemaOf(className)
}

/** `form`, knowing also the fields that only `others` have. Tags from before and after Unreal 5.4 do not mix. */
export function withTypesOf(form: GvasForm, others: readonly GvasForm[]): GvasForm {
  const { typeTrees } = headerOf(form).dialect
  const structs = new Map<string, Map<string, [string, FieldType]>>()
  for (const each of [form, ...others.filter((other) => headerOf(other).dialect.typeTrees === typeTrees)]) {
    for (const [id, fields] of Object.entries(each.structs)) {
      const known = structs.get(id) ?? new Map<string, [string, FieldType]>()
      structs.set(id, known)
      for (const [key, field] of Object.entries(fields)) {
        const [ownKey, own] = known.get(key.toLowerCase()) ?? [key, field]
        // An empty map shows nothing of its entries, and another save may.
        const { readAs = own.type === field.type ? field.readAs : undefined } = own
        const opaque = own.opaque ?? field.opaque
        known.set(key.toLowerCase(), [
          ownKey,
          { ...own, ...(readAs && { readAs }), ...(opaque && { opaque }) },
        ])
      }
    }
  }
  const merged = [...structs]
    .sort(([a], [b]) => compareText(a, b))
    .map(([id, fields]) => [id, Object.fromEntries(fields.values())] as const)
  return { ...form, structs: Object.fromEntries(merged) }
}

export function headerOf({ header }: GvasForm): Header {
  try {
    return readHeader(new ByteReader(fromBase64(header)))
  } catch {
    throw new StudioError('unreadable', 'The header of the Unreal save is damaged.')
  }
}

function placingFaults<Result>(of: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof Misread)) throw error
    const message = `This binary Unreal save (GVAS) is cut off or damaged at byte ${error.offset}${of}: ${error.message}.`
    throw new StudioError('unreadable', message)
  }
}
