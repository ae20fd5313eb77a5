import { TEXT_FIELDS, type TextField } from '#shared/formats/preset/locale'

/** One text of one card in one language, as translators' files carry it. */
export interface Message {
  /** Such as `Ashen_Knight.displayName`. */
  key: string
  locale: string
  /** Absent where the file does not repeat it. */
  source: string | undefined
  text: string
  /** Nobody has confirmed that the text fits this source. */
  needsReview: boolean
  /** What a stale text was translated from. */
  previousSource?: string | undefined
}

export interface MessageFile {
  messages: Message[]
  notes: string[]
}

export function messageKey(name: string, field: TextField): string {
  return `${name}.${field}`
}

export function splitMessageKey(key: string): { name: string; field: TextField } | undefined {
  // Unreal puts a namespace and a comma before the key.
  const [, name, last] = /([^,]+)\.(\w+)$/.exec(key) ?? []
  const field = TEXT_FIELDS.find((each) => each.toLowerCase() === last?.toLowerCase())
  return name && field ? { name, field } : undefined
}
