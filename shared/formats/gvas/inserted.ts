// Bytes that a game puts before the header, or between it and the first property. They often count what follows.

import { toBase64 } from '@exodus/bytes/base64.js'
import { fromHex, toHex } from '@exodus/bytes/hex.js'
import type { JsonNode } from '../../json/node'
import { Misread } from './bytes'
import { base64, type Decoder, type Encoder } from './codec'
import { MAX_INSERTED_BYTES, mayBeIdentity, type Inserted } from './form'
import { beginsProperties } from './objects'

export const PREFIX_KEY = '$prefix'
export const GAP_KEY = '$gap'

/** From Unreal 5.4 it includes the control byte. */
export function gapLength(input: Decoder): number {
  for (let length = 0; length <= MAX_INSERTED_BYTES; length++) {
    // A damaged first property must not pass for such bytes.
    if (input.textAt(input.at, input.at + length).includes('Property\0')) break
    if (beginsProperties(input, input.at + length)) return length
  }
  throw new Misread('a property should begin', input.at)
}

/** `member` is what goes into the payload, as JSON. */
export function readInserted(
  input: Decoder,
  length: number,
  key: string,
): { form?: Inserted; member?: string } {
  if (length === 0) return {}
  const start = input.at
  const bytes = Uint8Array.from(input.take(length))
  const lengths: NonNullable<Inserted['lengths']> = []
  for (let at = 0; at + 4 <= length; at += 4) {
    // A length may count from anywhere between the file's start and here.
    const plus = input.view.getInt32(start + at, true) - input.left
    if (plus < 0 || plus > input.at) continue
    lengths.push({ at, plus })
    bytes.fill(0, at, at + 4)
  }
  const counted = lengths.length > 0 ? { lengths } : {}
  return mayBeIdentity(toHex(bytes))
    ? { form: counted, member: `"${key}":"${toBase64(bytes)}"` }
    : { form: { bytes: toHex(bytes), ...counted } }
}

/** Returns what fills in the lengths, once the file is complete. */
export function writeInserted(
  output: Encoder,
  form: Inserted | undefined,
  payload: JsonNode,
  key: string,
): () => void {
  const start = output.length
  const value = form && payload.at([key])
  if (form?.bytes !== undefined) output.put(fromHex(form.bytes))
  else if (value) output.child(key, base64, value)
  else if (form) output.fault(`must have "${key}"`)
  const end = output.length
  const lengths = form?.lengths ?? []
  if (lengths.some(({ at }) => start + at + 4 > end)) output.fault(`has too few bytes in "${key}"`)
  return () => lengths.forEach(({ at, plus }) => output.setInt32(start + at, output.length - end + plus))
}
