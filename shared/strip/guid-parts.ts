// A GUID that is kept as integers: four 32-bit words, as in Unreal, or two 64-bit longs, as in Java and protobuf.

import { addToGroup } from '../base/group-by'
import { guidByteOrders } from './spellings'

/** How far from its largest part the others may lie, in fields or in numbers of a text. */
const REACH = 64

interface Form<Owner> {
  owner: Owner
  /** For each part, the ways to write it. */
  parts: string[][]
  standIns: string[]
  /** The part to look out for, which is the least likely to occur by chance. */
  lead: number
}

export interface PartHit<Owner> {
  index: number
  /** The same part of the stand-in. */
  text: string
  owner: Owner
}

/** Finds the parts of known GUIDs among tokens. Only all the parts of one together count. */
export class GuidParts<Owner> {
  private readonly byLead = new Map<string, Form<Owner>[]>()

  add(digits: string, standInDigits: string, owner: Owner): void {
    const standIns = splittings(standInDigits)
    splittings(digits).forEach((values, index) => {
      const bits = 128 / values.length
      const sizes = values.map((value) => magnitude(value, bits))
      const largest = sizes.reduce((a, b) => (a > b ? a : b))
      if (largest < 2n ** BigInt(bits / 2)) return
      const form = {
        owner,
        parts: values.map((value) => notations(value, bits)),
        standIns: values.map((_, part) => String(BigInt.asIntN(bits, standIns[index]?.[part] ?? 0n))),
        lead: sizes.indexOf(largest),
      }
      for (const token of new Set(form.parts[form.lead])) addToGroup(this.byLead, token, form)
    })
  }

  /** A text that holds a GUID's parts holds one of these. */
  get leads(): Iterable<string> {
    return this.byLead.keys()
  }

  find(tokens: readonly (string | undefined)[]): PartHit<Owner>[] {
    const hits = new Map<number, PartHit<Owner>>()
    tokens.forEach((token, at) => {
      for (const { owner, parts, standIns, lead } of this.byLead.get(token ?? '') ?? []) {
        const places: number[] = []
        for (const [part, spellings] of parts.entries()) {
          const place = nearest(
            at + part - lead,
            (index) => !hits.has(index) && !places.includes(index) && spellings.includes(tokens[index] ?? ''),
          )
          if (place === undefined) break
          places.push(place)
        }
        if (places.length < parts.length) continue
        places.forEach((index, part) => hits.set(index, { index, text: standIns[part] ?? '0', owner }))
      }
    })
    return [...hits.values()]
  }
}

/** The hex digits of the GUID that four words or two longs make up, if they look like one. */
export function guidOfParts(parts: readonly string[]): string | undefined {
  if ((parts.length !== 2 && parts.length !== 4) || !parts.every((part) => /^-?\d{1,20}$/.test(part)))
    return undefined
  const bits = 128 / parts.length
  const values = parts.map(BigInt)
  const fits = (value: bigint): boolean =>
    BigInt.asUintN(bits, value) === value || BigInt.asIntN(bits, value) === value
  const large = values.filter((value) => magnitude(value, bits) >= 2n ** BigInt(bits / 2))
  if (!values.every(fits) || large.length < parts.length * 0.75) return undefined
  return values.map((value) => hexOf(BigInt.asUintN(bits, value), bits)).join('')
}

/** In each byte order, as words and as longs, read from either end. */
function splittings(digits: string): bigint[][] {
  return guidByteOrders(digits).flatMap((hex) =>
    [/.{8}/g, /.{16}/g].flatMap((size) => {
      const groups = hex.match(size) ?? []
      const reversed = groups.map((group) => (group.match(/../g) ?? []).reverse().join(''))
      return [groups, reversed].map((parts) => parts.map((part) => BigInt(`0x${part}`)))
    }),
  )
}

function notations(value: bigint, bits: number): string[] {
  return [String(value), String(BigInt.asIntN(bits, value))]
}

function hexOf(value: bigint, bits: number): string {
  return value.toString(16).padStart(bits / 4, '0')
}

function magnitude(value: bigint, bits: number): bigint {
  const signed = BigInt.asIntN(bits, value)
  return signed < 0n ? -signed : signed
}

function nearest(expected: number, accepts: (index: number) => boolean): number | undefined {
  for (let distance = 0; distance <= REACH; distance++) {
    if (accepts(expected + distance)) return expected + distance
    if (accepts(expected - distance)) return expected - distance
  }
  return undefined
}
