import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'

export const TEXT_FIELDS = ['displayName', 'description'] as const
export type TextField = (typeof TEXT_FIELDS)[number]

/** What players read on a card. */
export type CardTexts = Partial<Record<TextField, string>>

/** Equal for all the ways of writing one locale: pt-BR, pt_br, pt_BR.UTF-8. */
export function localeKey(locale: string): string {
  return locale
    .trim()
    .replace(/[.@].*/, '')
    .replaceAll('_', '-')
    .toLowerCase()
}

let languages: Intl.DisplayNames | undefined

/** "German" for `de`. */
export function languageName(locale: string): string {
  // Made on first use, since that takes longer than most commands.
  languages ??= new Intl.DisplayNames('en', {
    type: 'language',
    fallback: 'none',
    languageDisplay: 'standard',
  })
  try {
    return languages.of(locale.replaceAll('_', '-')) ?? locale
  } catch {
    // A project may have codes that are not quite BCP 47.
    return locale
  }
}

/** `wanted` as `locales` spells it. */
export function findLocale(locales: readonly string[], wanted: string): string | undefined {
  return locales.find((locale) => localeKey(locale) === localeKey(wanted))
}

export function resolveLocale(locales: readonly string[] = [], wanted: string): string {
  const locale = findLocale(locales, wanted)
  if (locale) return locale
  const known = listOf(locales, 'and', 30) || 'none'
  throw new StudioError(
    'usage',
    `"${wanted}" is not among the project's languages. Under "locales" in its settings it has ${known}.`,
  )
}

/** A card in the player's language. Each text falls back by itself: pt-BR, then pt, then the source. */
export function localize<Card extends CardTexts & { translations?: Record<string, CardTexts> }>(
  card: Card,
  locale: string | undefined,
): Card {
  const { translations } = card
  if (!locale || !translations) return card
  const parts = localeKey(locale).split('-')
  const texts: CardTexts = {}
  for (let count = 1; count <= parts.length; count++) {
    const found = findLocale(Object.keys(translations), parts.slice(0, count).join('-'))
    for (const field of TEXT_FIELDS) {
      const text = found && translations[found]?.[field]
      if (text) texts[field] = text
    }
  }
  return { ...card, ...texts }
}
