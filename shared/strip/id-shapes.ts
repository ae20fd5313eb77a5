// What ids look like, and the stand-ins that keep their shape.

const GUID = /^[{(]?[\da-f]{8}(-?[\da-f]{4}){6}[)}]?$/i
const DECIMAL = /^-?\d+$/
const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/

/** A decimal stand-in cannot start with zeros. This prefix keeps it within 32 or 64 bits, whatever the id's length. */
const DECIMAL_MARK = '199'
const MIN_DECIMAL_LENGTH = 8

/** The 32 lower-case hex digits of a GUID in any of its hex spellings. */
export function guidDigits(text: string): string | undefined {
  return GUID.test(text) ? text.replace(/[^\da-f]/gi, '').toLowerCase() : undefined
}

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text)
}

/** Digits, or hex digits with separators: the kind of id whose shape a loader may insist on. */
function isCodeShaped(text: string): boolean {
  return isDecimal(text) || (/^[{(]?[\da-f-]{8,}[)}]?$/i.test(text) && (/\d/.test(text) || text.length >= 16))
}

/** Whether finding `text` elsewhere in a save is proof of the same identity, and no coincidence. */
export function isDistinctive(text: string): boolean {
  if (isBlank(text) || counterOf(text) !== undefined) return false
  if (isDecimal(text))
    return text.length >= 12 || (text.length >= 6 && new Set(text).size >= (text.length < 8 ? 5 : 4))
  if (/^-?[\d.]+(e[+-]?\d+)?$/i.test(text)) return /^\d{9,}\.\d+$|^(\d+\.){3}\d+$/.test(text)
  if (isCodeShaped(text) || EMAIL.test(text)) return true
  return (text.length >= 8 && text.replace(/\D/g, '').length >= 4) || /^\S{24,}$/.test(text)
}

/** Empty, or nothing but zeros and separators. */
export function isBlank(text: string): boolean {
  return /^[-0.{}()]*$/.test(text) || text === '-1'
}

export function zeroed(text: string): string {
  return isCodeShaped(text) ? text.replace(/[\da-f]/gi, '0') : ''
}

/** The stand-in number `counter`, in the shape of `id` and otherwise unrelated to it. */
export function placeholder(id: string, counter: number): string {
  if (isDecimal(id) && !guidDigits(id)) {
    const length = Math.max(MIN_DECIMAL_LENGTH, id.replace('-', '').length)
    return `${DECIMAL_MARK}0${String(counter).padStart(length - DECIMAL_MARK.length - 1, '0')}`
  }
  if (!isCodeShaped(id))
    return `anon-${String(counter).padStart(4, '0')}${EMAIL.test(id) ? '@example.invalid' : ''}`
  const digits = [...String(counter).padStart(id.replace(/[^\da-f]/gi, '').length, '0')]
  return id.replace(/[\da-f]/gi, () => digits.shift() ?? '0')
}

/** The number of a stand-in, or nothing if `text` is not one. */
export function counterOf(text: string): number | undefined {
  const code = isCodeShaped(text) && text.length >= MIN_DECIMAL_LENGTH ? text.replace(/[^\da-f]/gi, '') : ''
  const digits =
    /^anon-(\d+)(@example\.invalid)?$/i.exec(text)?.[1] ?? /^(?:1990|000)0*(\d{1,5})$/.exec(code)?.[1]
  return Number(digits) || undefined
}
