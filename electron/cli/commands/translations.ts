import { countOf, listOf } from '#shared/base/wording'
import { Command } from 'commander'
import { projectOf, studioCommand, withCommonOptions, type CommonOptions } from '../command'
import { outcomeLines, report, undoLines } from '../output'

interface TranslationOptions extends CommonOptions {
  locale?: string
  dryRun?: boolean
}

export function translationsCommand(): Command {
  return withCommonOptions(new Command('translations'))
    .description("Exchange the cards' names and descriptions with translators")
    .addCommand(exportCommand())
    .addCommand(importCommand())
}

function exportCommand(): Command {
  return studioCommand(
    'export',
    'Write the texts to translate, as gettext PO or as CSV',
    'translations export --out de.po --locale de',
    'translations export --out demo.csv --build demo',
  )
    .requiredOption('--out <file>', 'a .po or .csv file, which is replaced')
    .option('--locale <locale>', 'only this language; a PO file holds one')
    .option('--build <name>', 'only the presets that this build ships')
    .option('--dry-run', 'count, and write nothing')
    .action(async (options: TranslationOptions & { out: string; build?: string }) => {
      const { exportTranslations } = await import('#services/cook/translations/export')
      const result = await exportTranslations(await projectOf(options), options)
      const { texts, locales, missing, stale } = result
      const line = `${options.dryRun ? 'Would write' : 'Wrote'} ${countOf(texts, 'text')} for ${listOf(locales)} to ${options.out}: ${countOf(missing, 'translation')} missing, ${stale} stale.`
      report(options, { json: result, lines: [line] })
    })
}

function importCommand(): Command {
  return studioCommand('import', "Put a translator's texts on their cards", 'translations import de.po')
    .argument('<file>', 'a .po or .csv file')
    .option('--locale <locale>', 'the one column to take, or the language of a PO file that does not say')
    .option('--dry-run', 'show what would change, and write nothing')
    .action(async (file: string, options: TranslationOptions) => {
      const { importTranslations } = await import('#services/cook/translations/import')
      const result = await importTranslations(await projectOf(options), { ...options, file })
      const notable = result.presets.filter(({ status }) => status !== 'unchanged')
      const count = notable.filter(({ error }) => !error).flatMap(({ changes }) => changes).length
      report(options, {
        json: result,
        lines: [
          ...notable.flatMap((outcome) => [
            ...outcomeLines([outcome]),
            ...(outcome.error ? [] : outcome.changes.map((change) => `  ${change}`)),
          ]),
          ...result.notes,
          `${options.dryRun ? 'Would import' : 'Imported'} ${countOf(count, 'translation')}.`,
          ...undoLines(result),
        ],
        failed: notable.some(({ error }) => error),
      })
    })
}
