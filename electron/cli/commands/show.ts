import { PresetFiles } from '#services/library/preset-files'
import { resolvePreset } from '#services/library/read'
import { readConsistently } from '#services/storage/commit'
import { humanize } from '#shared/base/wording'
import { asStored } from '#shared/formats/later-keys'
import type { Card } from '#shared/formats/preset/card'
import { TEXT_FIELDS } from '#shared/formats/preset/locale'
import type { GameModel } from '#shared/formats/project/game-model'
import { contentsOf } from '#shared/payload/contents'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { findingLines, findingTotals, report, table } from '../output'

export function showCommand(): Command {
  return studioCommand(
    'show',
    "Show a preset's card, contents and problems",
    'show Ashen_Knight',
    'show Ashen_Knight --payload',
  )
    .argument('<name>', 'a preset')
    .option('--payload', "print the payload's exact text instead")
    .action(async (wanted: string, options: CommonOptions & { payload?: boolean }) => {
      const project = await projectOf(options)
      const name = resolvePreset(project, wanted)
      const { card, payload } = await readConsistently(project, () => {
        const files = new PresetFiles(project, name)
        return { card: files.card(), payload: files.payload() }
      })
      if (options.payload) {
        process.stdout.write(payload.text)
        return
      }
      const contents = contentsOf(payload)
      const { checkProject } = await import('#services/check/check')
      const { findings } = await checkProject(project, { names: [name] })
      const rows = [
        ['Name', name],
        ...cardRows(project.game, card),
        ...contents.map(({ title, value }) => [title, value]),
        ['Problems', findingTotals(findings)],
      ]
      report(options, {
        json: { name, card: asStored(card), contents, findings },
        lines: [...table(rows), ...findingLines(findings)],
      })
    })
}

function cardRows(game: GameModel, card: Card): string[][] {
  const fields = {
    'Display name': card.displayName,
    Description: card.description,
    Class: card.classTag && game.catalog.nameOf(game.settings.classTable, card.classTag),
    Availability: card.availability,
    Aliases: card.aliases?.join(', '),
    Labels: card.labels?.join(', '),
    Notes: card.notes,
    Locked: card.locked ? 'yes' : '',
  }
  const own = Object.entries(card.fields ?? {}).map(([key, value]) => [
    humanize(key),
    typeof value === 'string' ? value : JSON.stringify(value),
  ])
  const translated = Object.entries(card.translations ?? {}).flatMap(([locale, texts]) =>
    TEXT_FIELDS.map((field) => [`${humanize(field)} (${locale})`, texts[field]]),
  )
  return [...Object.entries(fields), ...own, ...translated].flatMap(([title, value]) =>
    title && value ? [[title, value]] : [],
  )
}
