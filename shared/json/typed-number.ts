import { truncate } from '../base/wording'

const NUMBER_TOKEN = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/
/** Thousands set apart by one mark throughout, and perhaps a fraction after another. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,.\s'’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/
/** A single mark that could be a decimal one, or could set off the thousands. */
const ONE_MARK = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/

export type TypedNumber = { token: string; doubt?: never } | { token?: never; doubt: string }

/** A plainly written number as a JSON token, spelled as typed wherever JSON allows. */
export function numberToken(typed: string): string | undefined {
  const token = typed
    .trim()
    .replace(/^\+/, '')
    .replace(/^(-?)\./, '$10.')
    .replace(/^(-?)0+(?=\d)/, '$1')
  return NUMBER_TOKEN.test(token) ? token : undefined
}

/** Whether a schema with these types takes whole numbers only. */
export function wantsWholeNumber(types: readonly string[]): boolean {
  return types.includes('integer') && !types.includes('number')
}

/** A number as people write it, with a decimal comma or grouped thousands, or why it cannot be taken as one. */
export function readTypedNumber(typed: string, isWhole: boolean): TypedNumber {
  const text = typed.trim().replace('−', '-')
  if (text === '') return { doubt: 'A number cannot be empty.' }
  const mark = ONE_MARK.exec(text)?.[1]
  // A point is JSON's own decimal mark, so it is in doubt only where a fraction makes no sense.
  if (mark === (isWhole ? '.' : ',')) {
    const fraction = Number(text.replace(',', '.'))
    return { doubt: `"${text}" could mean ${text.replace(mark, '')} or ${fraction}.` }
  }
  const [, whole, , fraction] = GROUPED.exec(text) ?? []
  const ungrouped = whole && whole.replace(/[^\d-]/g, '') + (fraction ? `.${fraction}` : '')
  const token =
    numberToken(text) ?? numberToken(ungrouped ?? text.replace(',', '.').replace(/(?<=\d)\.$/, ''))
  return token === undefined ? { doubt: `"${truncate(text)}" is not a number.` } : { token }
}
