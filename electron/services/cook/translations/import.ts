import { inFile, StudioError } from '#shared/base/errors'
import { groupBy } from '#shared/base/group-by'
import { humanize, listOf, oneLine } from '#shared/base/wording'
import type { Card } from '#shared/formats/preset/card'
import { localeKey, resolveLocale, type TextField } from '#shared/formats/preset/locale'
import { findByName } from '#shared/formats/preset/name'
import type { PresetSummary } from '#shared/formats/preset/stored'
import {
  isSameText,
  translationOf,
  translationState,
  withTranslations,
  type TranslatedText,
} from '#shared/formats/preset/translations'
import type { TranslationImport, TranslationOutcome } from '#shared/operations/cook/translation-reports'
import { savePlans, type PresetPlan } from '../../library/each-preset'
import { listPresets } from '../../library/read'
import type { Project } from '../../project/project'
import { readConsistently } from '../../storage/commit'
import { readInputFile } from '../../storage/files/disk'
import { readCsv } from './csv'
import { isPoFile, localeOfFile, localesOf } from './export'
import { splitMessageKey, type Message, type MessageFile } from './message'
import { readPo } from './po'

export interface TranslationImportOptions {
  file: string
  /** The one column of a sheet to take, or the language of a PO file that does not say. */
  locale?: string | undefined
  dryRun?: boolean | undefined
}

type PlacedMessage = Message & { field: TextField }

/** Puts a translator's texts on their cards, as one change. An empty text removes nothing. */
export async function importTranslations(
  project: Project,
  options: TranslationImportOptions,
): Promise<TranslationImport> {
  const { messages, notes } = await readMessages(project, options)
  const library = await readConsistently(project, () => listPresets(project))
  const strays = new Set<string>()
  const placed = messages.flatMap((message) => {
    if (!message.text.trim()) return []
    const place = splitMessageKey(message.key)
    const preset = place && findByName(library, place.name)
    if (preset) return { ...message, field: place.field, preset }
    strays.add(`"${oneLine(message.key, 60)}"`)
    return []
  })
  if (strays.size > 0) {
    const keys = listOf([...strays])
    if (placed.length === 0)
      throw new StudioError('no-preset', `No key in ${options.file} names a card of this project: ${keys}.`)
    notes.push(`Left out, as no card has such a text: ${keys}.`)
  }
  const plans = [...groupBy(placed, ({ preset }) => preset)].map(([preset, own]) =>
    planFor(preset, own, notes),
  )
  return {
    ...(await savePlans(project, plans, { label: 'Translations imported', dryRun: options.dryRun })),
    notes,
  }
}

async function readMessages(
  project: Project,
  { file, locale }: TranslationImportOptions,
): Promise<MessageFile> {
  const locales = localesOf(project)
  const chosen = locale === undefined ? undefined : resolveLocale(locales, locale)
  const isPo = isPoFile(file)
  const bytes = await readInputFile(file)
  const localeOf = (stated: string | undefined): string => {
    if (!stated) return chosen ?? localeOfFile(project, file)
    // Translators' tools turn "de" into "de_DE", and back.
    const [own, language] = [localeKey(stated), localeKey(stated).replace(/-.*/, '')]
    const related = locales.filter(
      (each) => [own, language].includes(localeKey(each)) || localeKey(each).startsWith(`${own}-`),
    )
    if (chosen && !related.includes(chosen))
      throw new StudioError('usage', `The file says that it is in ${stated}, not ${chosen}.`)
    return chosen ?? resolveLocale(locales, (related.length === 1 && related[0]) || stated)
  }
  return inFile(file, () => (isPo ? readPo(bytes, localeOf) : readCsv(bytes, chosen ? [chosen] : locales)))
}

function planFor(
  { name, card, failure }: PresetSummary,
  messages: readonly PlacedMessage[],
  notes: string[],
): PresetPlan<TranslationOutcome> {
  if (!card) return { outcome: { name, status: 'failed', error: failure, changes: [] } }
  const edits = [...groupBy(messages, ({ locale, field }) => `${locale} ${field}`).values()].flatMap(
    ([message, ...others]) => {
      if (!message) return []
      if (others.some(({ text }) => !isSameText(text, message.text)))
        throw new StudioError(
          'unreadable',
          `The file has ${message.key} twice, with different texts in ${message.locale}.`,
        )
      return editFor(card, message, notes) ?? []
    },
  )
  if (edits.length === 0) return { outcome: { name, status: 'unchanged', changes: [] } }
  const changes = edits.map(({ locale, field, text }) => `${humanize(field)} (${locale}): ${oneLine(text)}`)
  return {
    outcome: { name, status: 'changed', changes },
    edit: { name, card: (latest) => ({ translations: withTranslations(latest, edits) }) },
  }
}

function editFor(card: Card, message: PlacedMessage, notes: string[]): TranslatedText | undefined {
  const { key, locale, field, text, needsReview } = message
  const present = card[field] ?? ''
  const source =
    message.source === undefined || isSameText(message.source, present) ? present : message.source
  const state = translationState(card, locale, field)
  const known = translationOf(card, locale)[field] ?? ''
  if (isSameText(known, text)) {
    const isConfirmed = state === 'stale' && source === present && !needsReview
    return isConfirmed ? { locale, field, text: known, source } : undefined
  }
  if (source === present) return { locale, field, text, source }
  const outcome =
    state === 'current' ? 'The card keeps its newer translation' : 'It is taken, and counts as stale'
  notes.push(`${key} has changed since it went out for translation into ${locale}. ${outcome}.`)
  return state === 'current' ? undefined : { locale, field, text, source }
}
