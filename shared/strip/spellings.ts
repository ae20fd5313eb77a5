import { guidDigits } from './id-shapes'

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'

/** Byte counts of the groups that each layout stores reversed: none (RFC 4122), .NET and Windows, Unreal. */
const REVERSED_GROUPS = [[], [4, 2, 2], [4, 4, 4, 4]]

/** A GUID's bytes as hex, in each order in which programs store them. */
export function guidByteOrders(digits: string): string[] {
  return REVERSED_GROUPS.map((groups) => {
    const bytes = [...(digits.match(/../g) ?? [])]
    return [...groups.flatMap((size) => bytes.splice(0, size).reverse()), ...bytes].join('')
  })
}

/** The ways of writing an identity value. Two values of one kind give their spellings in the same order. */
export function spellingsOf(text: string): string[] {
  const digits = guidDigits(text)
  if (digits) return guidSpellings(digits)
  const isoTime = text.replace(/^(\d{4})\.(\d\d)\.(\d\d)-(\d\d)\.(\d\d)\.(\d\d)$/, '$1-$2-$3T$4:$5:$6')
  return [text, isoTime, text.replace('@', '%40'), percentEscaped(text)]
}

function guidSpellings(digits: string): string[] {
  const grouped = (...sizes: number[]): string[] => {
    let end = 0
    return sizes.map((size) => digits.slice(end, (end += size)))
  }
  const hexValues = grouped(8, 4, 4, 2, 2, 2, 2, 2, 2, 2, 2).map((group) => `0x${group}`)
  const orders = guidByteOrders(digits)
  return [
    ...orders,
    ...orders.map((hex) => hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')),
    grouped(8, 4, 4, 4, 12).join('_'),
    grouped(8, 8, 8, 8).join('-'),
    `${hexValues.slice(0, 3).join(',')},{${hexValues.slice(3).join(',')}`,
    BigInt(`0x${digits}`).toString(36).padStart(25, '0'),
    ...orders
      .map(base64Of)
      .flatMap((text) => [
        text,
        text.replaceAll('+', '-').replaceAll('/', '_'),
        percentEscaped(text),
        text.replaceAll('+', '%2B'),
      ]),
  ]
}

/** Unlike `encodeURIComponent`, this cannot fail on half a surrogate pair. */
function percentEscaped(text: string): string {
  return text.replace(/[ +/:=@|]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
}

/** The 22 characters that 16 bytes take, without padding. */
function base64Of(hex: string): string {
  const bits = `${BigInt(`0x${hex}`).toString(2).padStart(128, '0')}0000`
  return bits.replace(/.{6}/g, (sextet) => BASE64.charAt(parseInt(sextet, 2)))
}
