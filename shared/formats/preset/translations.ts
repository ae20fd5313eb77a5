import { z } from 'zod'
import { compareText } from '../../base/wording'
import { findLocale, TEXT_FIELDS, type CardTexts, type TextField } from './locale'

const texts = { displayName: z.string().optional(), description: z.string().optional() }

export const translationSchema = z.looseObject({
  ...texts,
  translatedFrom: z
    .looseObject(texts)
    .optional()
    .describe('The source texts as they were when translated. The studio writes it. Never cooked.'),
})

export type Translation = z.infer<typeof translationSchema>
export type Translations = Record<string, Translation>
type Translatable = CardTexts & { translations?: Translations | undefined }

export interface TranslatedText {
  locale: string
  field: TextField
  /** Empty to remove the translation. */
  text: string
  /** What was translated. The default is the card's present text. */
  source?: string | undefined
}

export function translationOf({ translations = {} }: Translatable, locale: string): Translation {
  return translations[findLocale(Object.keys(translations), locale) ?? locale] ?? {}
}

/** Nothing where there is no source text to translate. */
export function translationState(
  card: Translatable,
  locale: string,
  field: TextField,
): 'missing' | 'stale' | 'current' | undefined {
  const source = card[field] ?? ''
  const { [field]: text, translatedFrom } = translationOf(card, locale)
  if (!text?.trim()) return source.trim() ? 'missing' : undefined
  return isSameText(translatedFrom?.[field] ?? source, source) ? 'current' : 'stale'
}

/** Spreadsheets and translators' tools change spacing and the form of accents, which changes no meaning. */
export function isSameText(a: string, b: string): boolean {
  const plain = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim()
  return a === b || plain(a) === plain(b)
}

/** The card's translations after some edits; `null` if none is left. */
export function withTranslations(card: Translatable, edits: readonly TranslatedText[]): Translations | null {
  const all = new Map(Object.entries(card.translations ?? {}))
  for (const { locale, field, text, source = card[field] ?? '' } of edits) {
    const key = findLocale([...all.keys()], locale) ?? locale
    const { translatedFrom, ...own } = all.get(key) ?? {}
    const sources = compact({ ...translatedFrom, [field]: text ? source : undefined })
    const edited = compact({ ...own, [field]: text || undefined, translatedFrom: sources })
    if (edited) all.set(key, edited)
    else all.delete(key)
  }
  // In one order for everybody, so that two branches' languages lie apart in the file.
  return all.size > 0 ? Object.fromEntries([...all].sort(([a], [b]) => compareText(a, b))) : null
}

/** A translation written by hand names no source. It gets one as that text changes, or it would never be stale. */
export function withSourcesKept(
  card: Translatable,
  changes: Partial<Record<TextField, string | null>>,
): Translations | undefined {
  const changed = TEXT_FIELDS.filter(
    (field) => changes[field] !== undefined && changes[field] !== card[field],
  )
  const edits = Object.entries(card.translations ?? {}).flatMap(([locale, translation]) =>
    changed.flatMap((field) => {
      const text = translation[field]
      return text && translation.translatedFrom?.[field] === undefined ? [{ locale, field, text }] : []
    }),
  )
  return edits.length > 0 ? (withTranslations(card, edits) ?? undefined) : undefined
}

/** What is cooked: the texts of the project's languages. */
export function shippedTranslations(
  card: Translatable,
  locales: readonly string[] = [],
): Record<string, CardTexts> | undefined {
  const textsIn = (locale: string): CardTexts | undefined => {
    const translation = translationOf(card, locale)
    const filled = TEXT_FIELDS.filter((field) => translation[field]?.trim())
    return compact(Object.fromEntries(filled.map((field) => [field, translation[field]])))
  }
  const entries = locales.flatMap((locale) => {
    const found = textsIn(locale)
    return found ? [[locale, found] as const] : []
  })
  return compact(Object.fromEntries(entries))
}

/** Without its undefined members; nothing if it has no other. */
function compact<Members extends object>(members: Members): Members | undefined {
  const entries = Object.entries(members).filter(([, value]) => value !== undefined)
  return entries.length > 0 ? (Object.fromEntries(entries) as Members) : undefined
}
