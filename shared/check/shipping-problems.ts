// Whether a card's translations and own fields are fit to cook.

import { humanize, listOf, truncate } from '../base/wording'
import type { Problem } from '../findings/finding'
import { IGNORED } from '../formats/later-keys'
import { cardSchema, type Card } from '../formats/preset/card'
import { fieldTitle, fieldValue, unmetDemand } from '../formats/preset/fields'
import { findLocale, languageName, TEXT_FIELDS } from '../formats/preset/locale'
import { findByName } from '../formats/preset/name'
import { translationState } from '../formats/preset/translations'
import type { ProjectSettings } from '../formats/project/settings'
import { buildsOf } from '../formats/project/shipping'
import { ignoredValueProblems } from './project-problems'

type Unrated = Omit<Problem, 'severity'>

export function shippingProblems(settings: ProjectSettings, name: string, card: Card): Problem[] {
  const isShown = mayBeInMenu(settings, name, card)
  const notes = [...translationProblems(settings, card, isShown), ...undeclaredFields(settings, card)]
  return [
    ...invalidFields(settings, card, isShown).map((problem): Problem => ({
      ...problem,
      severity: settings.severities[problem.code] ?? 'error',
    })),
    ...notes.map((problem) => ({ ...problem, severity: settings.severities[problem.code] ?? 'info' })),
    ...ignoredValueProblems(settings, card),
  ]
}

/** Nobody reads the card of a hidden fixture, so it needs neither translations nor required fields. */
export function mayBeInMenu(settings: ProjectSettings, name: string, card: Card): boolean {
  return (
    card.availability !== 'Hidden' ||
    buildsOf(settings).some(({ list }) => list?.some((wanted) => findByName([{ name, card }], wanted)))
  )
}

function translationProblems({ locales = [] }: ProjectSettings, card: Card, isShown: boolean): Unrated[] {
  const own = (isShown ? locales : []).flatMap((locale) =>
    (['missing', 'stale'] as const).flatMap((state) => {
      const fields = TEXT_FIELDS.filter((field) => translationState(card, locale, field) === state)
      const [first, second] = fields
      if (!first) return []
      const texts = listOf(fields.map((field) => humanize(field).toLowerCase()))
      const language = `${locale} (${languageName(locale).replace(/ \((.*)\)/, ', $1')})`
      const fault =
        state === 'missing'
          ? `no translation into ${language}`
          : `changed since the translation into ${language}`
      const message = `The ${texts} ${second ? 'have' : 'has'} ${fault}.`
      return { code: `${state}-translation`, path: ['translations', locale, first], message }
    }),
  )
  const undeclared = Object.keys(card.translations ?? {})
    .filter((locale) => !findLocale(locales, locale))
    .map((locale) => ({
      code: 'undeclared-locale',
      path: ['translations', locale],
      message: `The translation into "${truncate(locale)}" is not cooked, because that is not among the project's locales.`,
    }))
  return [...own, ...undeclared]
}

function invalidFields({ cardFields = {} }: ProjectSettings, card: Card, isShown: boolean): Unrated[] {
  return Object.entries(cardFields).flatMap(([key, field]) => {
    const value = fieldValue(card.fields, key) ?? field.default
    const [path, title] = [['fields', key], fieldTitle(key, field)]
    if (value === undefined)
      return field.required && isShown
        ? { code: 'missing-field', path, message: `${title} needs a value.` }
        : []
    const demand = unmetDemand(field, value)
    if (!demand) return []
    const message = `${title} should be ${demand}, not ${truncate(JSON.stringify(value))}.`
    return { code: 'invalid-field', path, message }
  })
}

function undeclaredFields({ cardFields = {} }: ProjectSettings, card: Card): Unrated[] {
  const outside = Object.keys(card).filter(
    (key) => key !== '$schema' && key !== IGNORED && !Object.hasOwn(cardSchema.shape, key),
  )
  const inside = Object.keys(card.fields ?? {}).filter((key) => !Object.hasOwn(cardFields, key))
  const problem = (path: string[], key: string): Unrated => {
    const remedies = [
      ...(Object.hasOwn(cardFields, key) ? [] : ["declare it among the project's card fields"]),
      ...(path.length > 1 ? [] : ['put it under "fields" in the card']),
    ]
    const message = `The card's "${truncate(key)}" is not cooked. To ship it, ${listOf(remedies)}.`
    return { code: 'undeclared-field', path, message }
  }
  return [...outside.map((key) => problem([key], key)), ...inside.map((key) => problem(['fields', key], key))]
}
