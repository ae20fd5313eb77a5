import type { ProblemChoice } from '#services/check/expectations'
import { makeDefaultPreset } from '#services/library/default-preset'
import { toIcon } from '#services/library/icon'
import { resolvePresets } from '#services/library/read'
import { editCards, type PresetEdit } from '#services/library/save'
import type { Project } from '#services/project/project'
import { readInputFile } from '#services/storage/files/disk'
import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { AVAILABILITIES, type Availability } from '#shared/formats/preset/availability'
import type { CardChanges, CardEdit } from '#shared/formats/preset/card'
import { readFieldValue, unmetDemand, type Fields } from '#shared/formats/preset/fields'
import { resolveLocale, TEXT_FIELDS } from '#shared/formats/preset/locale'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { choiceOption, projectOf, repeatable, studioCommand, type CommonOptions } from '../command'
import { outcomeLines, report } from '../output'

interface SetOptions extends CommonOptions {
  displayName?: string
  description?: string
  locale?: string
  field?: string[]
  availability?: Availability
  classTag?: string
  icon?: string | false
  order?: number
  notes?: string
  addLabel?: string[]
  removeLabel?: string[]
  removeAlias?: string[]
  default?: boolean
  lock?: boolean
  unlock?: boolean
  expect?: ProblemChoice[]
  unexpect?: ProblemChoice[]
}

export function setCommand(): Command {
  return studioCommand(
    'set',
    'Edit the cards of presets',
    'set Ashen_Knight --display-name "Ashen Knight" --availability Available',
    'set QA_Duplicate_Item --expect duplicate-id --lock',
    'set Ashen_Knight --locale de --display-name Aschenritter --field difficulty=Hard',
  )
    .argument('<names...>', 'presets')
    .option('--display-name <text>', 'the name on the menu')
    .option('--description <text>', 'the text on the menu')
    .option('--locale <locale>', 'make those two the translation into this language; "" removes one')
    .option(
      '--field <key=value>',
      "one of the project's card fields; no value removes it; repeatable",
      repeatable,
    )
    .addOption(choiceOption('--availability <availability>', 'which menus list it', AVAILABILITIES))
    .option('--class-tag <tag>', 'its class')
    .option('--icon <file>', 'a PNG or JPEG, which is copied into the preset')
    .option('--no-icon', 'remove the icon')
    .option('--order <number>', 'its place in the menu, lowest first', menuOrder)
    .option('--default', 'make it the preset that a build without a menu starts with')
    .option('--notes <text>', 'notes, which are never cooked')
    .option('--add-label <label>', 'add a label; repeatable', repeatable)
    .option('--remove-label <label>', 'remove a label; repeatable', repeatable)
    .option('--remove-alias <alias>', 'stop answering to an old name; repeatable', repeatable)
    .addOption(new Option('--lock', 'refuse every change to the payload').conflicts('unlock'))
    .option('--unlock', 'allow changes again')
    .option(
      '--expect <code[:subject]>',
      'expect the problems of this code that it has now; repeatable',
      problemChoices,
    )
    .option('--unexpect <code[:subject]>', 'stop expecting them; repeatable', problemChoices)
    .action(async (wanted: string[], options: SetOptions) => {
      const { project: folder, json, ...given } = options
      if (Object.keys(given).length === 0)
        throw new StudioError('usage', 'Give something to set, such as --availability Available.')
      const project = await projectOf(options)
      const names = resolvePresets(project, wanted)
      const [first, another] = names
      if (options.default && another) throw new StudioError('usage', 'Only one preset can be the default.')
      const icon = await iconOf(options)
      const edits = []
      for (const name of names) {
        const expectedProblems = await expectationsOf(project, name, options)
        edits.push({ name, icon, ...cardEditOf(project, options, expectedProblems) })
      }
      const result = await editCards(project, edits)
      const error = result.presets.find((outcome) => outcome.error)?.error
      const madeDefault =
        options.default && first && !error ? await makeDefaultPreset(project, first) : undefined
      const isOnlyDefault = madeDefault && Object.keys(given).length === 1
      report(options, {
        json: {
          error,
          ...result,
          ...(madeDefault && { defaultPreset: first, written: [...result.written, ...madeDefault.written] }),
        },
        lines: [
          ...(isOnlyDefault ? [] : outcomeLines(result.presets)),
          ...(madeDefault ? [`${first} is the default preset.`] : []),
        ],
        failed: error !== undefined,
      })
    })
}

async function iconOf({ icon }: SetOptions): Promise<PresetEdit['icon']> {
  if (icon === undefined) return undefined
  return icon === false ? null : toIcon(await readInputFile(icon), icon).bytes
}

function cardEditOf(
  project: Project,
  options: SetOptions,
  expectedProblems: CardChanges['expectedProblems'],
): CardEdit {
  const { displayName, description, availability, classTag, order, notes } = options
  const texts = options.locale === undefined ? { displayName, description } : {}
  const locked = options.unlock ? null : options.lock
  return {
    set: { ...texts, availability, classTag, order, notes, locked, expectedProblems },
    translate: translationsOf(project, options),
    setFields: options.field && fieldsOf(project, options.field),
    addLabels: options.addLabel,
    removeLabels: options.removeLabel,
    removeAliases: options.removeAlias,
  }
}

function translationsOf({ game }: Project, options: SetOptions): CardEdit['translate'] {
  if (options.locale === undefined) return undefined
  const locale = resolveLocale(game.settings.locales, options.locale)
  const edits = TEXT_FIELDS.flatMap((field) => {
    const text = options[field]
    return text === undefined ? [] : { locale, field, text }
  })
  if (edits.length === 0) throw new StudioError('usage', '--locale needs --display-name or --description.')
  return edits
}

function fieldsOf({ game }: Project, assignments: readonly string[]): Fields {
  const declared = new Map(Object.entries(game.settings.cardFields ?? {}))
  const entries = assignments.map((assignment): [string, unknown] => {
    const [, key, typed] = /^([^=]+)=(.*)$/s.exec(assignment) ?? []
    if (key === undefined) throw new StudioError('usage', `Write --field ${assignment}=VALUE.`)
    if (!typed) return [key, null]
    const field = declared.get(key)
    const known = listOf([...declared.keys()]) || 'none'
    if (!field)
      throw new StudioError(
        'usage',
        `There is no card field "${key}". Under "cardFields" the project has ${known}.`,
      )
    const value = readFieldValue(field, typed)
    const demand = unmetDemand(field, value)
    if (demand) throw new StudioError('usage', `The field ${key} should be ${demand}, not "${typed}".`)
    return [key, value]
  })
  return Object.fromEntries(entries)
}

async function expectationsOf(
  project: Project,
  name: string,
  options: SetOptions,
): Promise<CardChanges['expectedProblems']> {
  if (!options.expect && !options.unexpect) return undefined
  const { changedExpectations } = await import('#services/check/expectations')
  const expectations = await changedExpectations(project, name, options)
  return expectations.length > 0 ? expectations : null
}

function problemChoices(typed: string, previous: ProblemChoice[] = []): ProblemChoice[] {
  const [code = '', ...subject] = typed.split(':')
  return [...previous, subject.length > 0 ? { code, subject: subject.join(':') } : { code }]
}

function menuOrder(typed: string): number {
  if (typed.trim() === '' || !Number.isFinite(Number(typed)))
    throw new InvalidArgumentError('It must be a number.')
  return Number(typed)
}
