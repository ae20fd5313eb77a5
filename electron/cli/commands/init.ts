import { createFromTemplate } from '#services/project/create'
import { StudioError } from '#shared/base/errors'
import { countOf, listOf } from '#shared/base/wording'
import type { ProjectProposal } from '#shared/setup/from-saves'
import { Option, type Command } from 'commander'
import { repeatable, studioCommand, type CommonOptions } from '../command'
import { report, table } from '../output'
import { SHEET_FLAGS, sheetLines, sheetOptionsOf, withSheetFlags, type SheetFlags } from '../sheet-options'

interface InitOptions extends CommonOptions, SheetFlags {
  catalog?: string[]
  template?: string
  from?: string[]
  name?: string
  converter?: string
  always?: string[]
  never?: string[]
  removeEncoded?: string[]
  allowEncoded?: string[]
  dryRun?: boolean
}

const SAMPLE_NOTE =
  'It is a sample, with made-up content and field names. For your own game: preset-studio init DIR --from SAVE --catalog TABLE'

const FOR_SAVES = [
  'from',
  'catalog',
  ...SHEET_FLAGS,
  'name',
  'converter',
  'always',
  'never',
  'removeEncoded',
  'allowEncoded',
  'dryRun',
]

export function initCommand(): Command {
  const command = studioCommand(
    'init',
    'Create a project',
    'init demo --template eternal',
    'init my-game --from slot1.sav slot2.sav',
    'init my-game --from save.json --catalog DT_Items.csv --art Icons --grid 12x6',
  )
    .argument('<dir>', 'the folder of the new project')
    .addOption(
      new Option(
        '--template <name>',
        'copy a sample project with its presets: eternal, life or interaction',
      ).conflicts(FOR_SAVES),
    )
    .option('--from <saves...>', 'infer the schema, rules and character sheet from saves of your game')
    .option('--catalog <files...>', 'import tables, and bind them to the fields that hold their ids')
    .option('--name <name>', "the game's name (default: the folder's)")
    .option('--converter <name>', 'read and write the saves through a converter from your settings')
    .option('--always <rule>', 'make a proposed optional strip rule always apply', repeatable)
    .option('--never <rule>', 'leave a proposed strip rule out', repeatable)
    .option('--remove-encoded <path>', 'remove a field that has identity inside encoded data', repeatable)
    .option('--allow-encoded <path>', 'keep such a field, identity and all', repeatable)
  return withSheetFlags(command)
    .option('--dry-run', 'show what would be inferred, and write nothing')
    .action(async (folder: string, options: InitOptions) => {
      if (options.template !== undefined) {
        const { root, written } = await createFromTemplate(folder, options.template)
        return report(options, {
          json: { project: root, written },
          lines: [`Created a project in ${root}.`, SAMPLE_NOTE],
        })
      }
      if (!options.from)
        throw new StudioError('usage', 'Name a sample with --template, or saves of your game with --from.')
      const { createFromSaves } = await import('#services/setup/from-saves')
      const proposal = await createFromSaves({
        ...sheetOptionsOf(options),
        folder,
        catalog: options.catalog,
        from: options.from,
        name: options.name,
        converter: options.converter,
        rules: { ...choosing('always', options.always), ...choosing('never', options.never) },
        encoded: { ...choosing('allow', options.allowEncoded), ...choosing('remove', options.removeEncoded) },
        dryRun: options.dryRun,
      })
      // Set-up prints no value of a save, since its output may be logged.
      const questions = proposal.questions.map((question) => ({ ...question, sample: undefined }))
      report(options, { json: { ...proposal, questions }, lines: proposalLines(proposal) })
    })
}

function choosing<Choice extends string>(
  choice: Choice,
  keys: readonly string[] = [],
): Record<string, Choice> {
  return Object.fromEntries(keys.map((key) => [key, choice]))
}

function proposalLines({
  project,
  written,
  form,
  strip,
  uniqueKeys,
  references,
  encoded,
  notes,
  tables,
  sheet,
}: ProjectProposal): string[] {
  const ruleLines = (heading: string, optional: boolean): string[] => {
    const rules = strip.filter((rule) => (rule.optional ?? false) === optional)
    return rules.length > 0
      ? [
          heading,
          ...table(
            rules.map(({ id, question, paths, reason }) => [
              '',
              question ?? id,
              listOf(paths, 'and', 2),
              reason ?? '',
            ]),
          ),
        ]
      : []
  }
  return [
    `${written.length > 0 ? 'Created' : 'Would create'} a project in ${project}.`,
    `File form: ${listOf(form) || 'plain JSON'}.`,
    ...(uniqueKeys.length > 0 ? [`Checked for repeated ids: ${countOf(uniqueKeys.length, 'list')}.`] : []),
    ...(references.length > 0 ? [`Checked for broken links: ${countOf(references.length, 'field')}.`] : []),
    ...(strip.length === 0
      ? ['No identity or clock time was recognised. Look for any before you share presets.']
      : []),
    ...ruleLines('Stripped at every capture:', false),
    ...ruleLines('Yours to decide, with questions answer ID strip|keep:', true),
    ...encoded.map(
      (path) =>
        `${path} has identity inside encoded data. Captures are refused until you choose: run init with --remove-encoded or --allow-encoded and that path, or edit the project settings.`,
    ),
    ...(tables.length > 0
      ? [`Tables: ${tables.map(({ table, entries }) => `${table} (${entries})`).join(', ')}.`]
      : []),
    ...sheetLines(sheet),
    ...notes,
  ]
}
