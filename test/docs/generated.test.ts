// These files are made from the program. `npm run docs` rewrites them; otherwise a stale one fails the tests.

import { userSettingsSchema } from '#services/storage/user-settings'
import { cookedPresetSchema, manifestSchema } from '#shared/formats/cooked'
import { cardSchema } from '#shared/formats/preset/card'
import { catalogSchema } from '#shared/formats/project/catalog-format'
import { projectSchema } from '#shared/formats/project/settings'
import { storedFormSchema } from '#shared/formats/saves/stored-form'
import { filesIn, sampleProject } from '#test/support/project'
import { Ajv2020 } from 'ajv/dist/2020.js'
import type { Command } from 'commander'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { commandGroups, createProgram } from '../../electron/cli/program'

const FORMATS: [string, z.ZodType, RegExp?][] = [
  ['preset-project', projectSchema, /^preset-project\.json$/],
  ['catalog', catalogSchema, /^catalog\.json$/],
  ['form', storedFormSchema],
  ['preset', cardSchema, /\/preset\.json$/],
  ['manifest', manifestSchema, /\/manifest\.json$/],
  ['cooked-preset', cookedPresetSchema, /\/Preset_.*\.json$/],
  ['settings', userSettingsSchema],
]

const published = (format: z.ZodType) => z.toJSONSchema(format, { io: 'input' })

describe('the published schemas', () => {
  it.each(FORMATS)('are current: %s', async (name, format) => {
    await expect(`${JSON.stringify(published(format), null, 2)}\n`).toMatchFileSnapshot(
      `../../schemas/${name}.schema.json`,
    )
  })

  it.each(['eternal', 'life', 'interaction'])(
    'accept every file of the %s sample and of its cook',
    async (template) => {
      const project = sampleProject(template)
      await project.run('cook', '--out', 'out')
      const ajv = new Ajv2020({ strict: false, validateFormats: false })
      for (const [name, format, pattern] of FORMATS) {
        if (!pattern) continue
        const validate = ajv.compile(published(format))
        const files = Object.keys(filesIn(project.root)).filter((file) => pattern.test(file))
        expect(files, name).not.toEqual([])
        for (const file of files) expect(validate(project.json(file)) || validate.errors, file).toBe(true)
      }
    },
  )
})

const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('<', '&lt;')
/** A command such as `hosts` has an action of its own as well as subcommands. */
const runnable = (command: Command): Command[] => [
  ...('_actionHandler' in command && command._actionHandler ? [command] : []),
  ...command.commands.flatMap(runnable),
]
const fullName = (command: Command): string =>
  (command.parent ? `${fullName(command.parent)} ` : '') + command.name()

function helpOf(command: Command) {
  let text = ''
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp()
  return text
}

function section(command: Command) {
  const help = command.createHelp()
  const rows = [
    ...help
      .visibleArguments(command)
      .map((argument) => [argument.name(), help.argumentDescription(argument)]),
    ...help
      .visibleOptions(command)
      .filter(({ long }) => !['--project', '--json', '--help'].includes(long!))
      .map((option) => [option.flags, help.optionDescription(option)]),
  ].map(([term, meaning]) => `| \`${term!.replaceAll('|', '\\|')}\` | ${cell(meaning!)} |`)
  const examples = helpOf(command).match(/(?<=^ {2})preset-studio .*/gm)
  expect(examples, `${fullName(command)} --help has an example`).not.toBeNull()
  return [
    `### ${fullName(command)}`,
    `\`${fullName(command)} ${command.usage()}\``,
    `${command.description()}.`,
    ...(rows.length > 0 ? [['| Argument | Meaning |', '| --- | --- |', ...rows].join('\n')] : []),
    ['```sh', ...examples!, '```'].join('\n'),
  ].join('\n\n')
}

it('lists every command in --help once, under its job', () => {
  const program = createProgram()
  const lists = helpOf(program)
    .split('\n\n')
    .filter((text) => text.startsWith('Commands'))
  expect(lists.at(-1)).toMatch(/^Commands to check and ship:\n {2}check +Check presets/)
  expect(lists.flatMap((list) => list.match(/(?<=^ {2})\S+/gm))).toEqual(
    program.commands.map((command) => command.name()),
  )
})

it('has a current command-line reference', async () => {
  const groups = commandGroups().map(({ job, commands }) => ({
    title: job[0].toUpperCase() + job.slice(1),
    commands: commands.flatMap(runnable),
  }))
  const link = (command: Command) => `[${fullName(command)}](#${fullName(command).replace(' ', '-')})`
  const page = [
    '# The command line',
    'Generated from the program by `npm run docs`. In a checkout, `npx preset-studio` runs it.',
    'Every command takes `--project DIR` (default: the nearest project at or above the working folder) and `--json` (one JSON document on stdout), and never prompts. A path may start with `~`, in any shell. [The build pipeline](../pipeline.md#exit-status) explains the exit statuses.',
    [
      '| To | Commands |',
      '| --- | --- |',
      ...groups.map(({ title, commands }) => `| ${title} | ${commands.map(link).join(', ')} |`),
    ].join('\n'),
    ...groups.flatMap(({ title, commands }) => [`## ${title}`, ...commands.map(section)]),
  ]
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/reference/command-line.md')
})
