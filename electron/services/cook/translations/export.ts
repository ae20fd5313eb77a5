import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { mayBeInMenu } from '#shared/check/shipping-problems'
import { assertNotIgnored } from '#shared/formats/later-keys'
import { findLocale, resolveLocale, TEXT_FIELDS } from '#shared/formats/preset/locale'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { translationOf, translationState } from '#shared/formats/preset/translations'
import type { TranslationExport } from '#shared/operations/cook/translation-reports'
import { extname, parse, resolve } from 'node:path'
import type { Project } from '../../project/project'
import { readConsistently } from '../../storage/commit'
import { realPath } from '../../storage/files/confined'
import { replaceFile } from '../../storage/files/disk'
import { checkDestination } from '../destination'
import { planSoundRelease } from '../release'
import { writeCsv } from './csv'
import { messageKey, type Message } from './message'
import { writePo } from './po'

export interface TranslationExportOptions {
  /** A `.po` or `.csv` file. */
  out: string
  locale?: string | undefined
  /** Only the presets that this build ships. */
  build?: string | undefined
  dryRun?: boolean | undefined
}

/** Writes the texts of every card that a menu may show, with the translations that they have. */
export async function exportTranslations(
  project: Project,
  options: TranslationExportOptions,
): Promise<TranslationExport> {
  const { settings } = project.game
  const out = realPath(resolve(options.out))
  const isPo = isPoFile(options.out)
  const wanted = options.locale ?? (isPo ? localeOfFile(project, options.out) : undefined)
  const locales = wanted === undefined ? localesOf(project) : [resolveLocale(settings.locales, wanted)]
  const { included } = await readConsistently(project, () =>
    planSoundRelease(project, { build: options.build }),
  )
  const messages = included.flatMap((preset) => messagesOf(project, preset, locales))
  if (messages.length === 0)
    throw new StudioError('empty-library', 'No card that a menu may show has a text to translate.')
  checkDestination(project, out)
  if (!options.dryRun)
    replaceFile(out, isPo ? writePo(settings.name, locales.join(), messages) : writeCsv(locales, messages))
  return {
    written: options.dryRun ? [] : [out],
    locales,
    texts: messages.length / locales.length,
    missing: messages.filter(({ text }) => !text).length,
    stale: messages.filter(({ needsReview }) => needsReview).length,
  }
}

export function isPoFile(file: string): boolean {
  const extension = extname(file).toLowerCase()
  if (extension === '.po' || extension === '.csv') return extension === '.po'
  throw new StudioError('usage', `${file} should end in .po or .csv.`)
}

export function localesOf({ game }: Project): string[] {
  const { locales = [] } = game.settings
  if (locales.length > 0)
    return locales.filter((locale, at) => findLocale(locales.slice(0, at), locale) === undefined)
  assertNotIgnored("The project's", game.settings, ['locales'])
  throw new StudioError('usage', 'The project has no languages. Add them under "locales" in its settings.')
}

/** A PO file holds one language: the project's only one, or the one that it is named after. */
export function localeOfFile(project: Project, file: string): string {
  const locales = localesOf(project)
  const locale = locales.length === 1 ? locales[0] : findLocale(locales, parse(file).name)
  if (locale) return locale
  throw new StudioError(
    'usage',
    `A PO file holds one language. Choose ${listOf(locales, 'or', 30)} with --locale.`,
  )
}

function messagesOf({ game }: Project, { name, card, failure }: PresetSummary, locales: string[]): Message[] {
  if (failure) throw StudioError.from(failure)
  if (!card || !mayBeInMenu(game.settings, name, card)) return []
  return TEXT_FIELDS.filter((field) => card[field]?.trim()).flatMap((field) =>
    locales.map((locale) => ({
      key: messageKey(name, field),
      locale,
      source: card[field],
      text: translationOf(card, locale)[field] ?? '',
      needsReview: translationState(card, locale, field) === 'stale',
      previousSource: translationOf(card, locale).translatedFrom?.[field],
    })),
  )
}
