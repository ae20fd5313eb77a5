import { readConsistently } from '#services/storage/commit'
import { isListed, TARGETS, type Target } from '#shared/formats/preset/availability'
import { audienceOf } from '#shared/operations/cook/summary'
import type { Command } from 'commander'
import { choiceOption, projectOf, studioCommand, type CommonOptions } from '../command'
import { report, table, warn } from '../output'

export function listCommand(): Command {
  return studioCommand(
    'list',
    'List all presets in menu order',
    'list --target development',
    'list --build press',
  )
    .option('--build <name>', "only what one of the project's named builds ships, in its order")
    .addOption(
      choiceOption(
        '--target <target>',
        'the kind of build whose menu decides "listed" (default: the named build\'s, or else shipping)',
        TARGETS,
      ),
    )
    .action(async (options: CommonOptions & { build?: string; target?: Target }) => {
      const { planSoundRelease } = await import('#services/cook/release')
      const project = await projectOf(options)
      const {
        included: library,
        build,
        target,
      } = await readConsistently(project, () => planSoundRelease(project, options))
      const presets = library.map(({ name, card, failure }) => ({
        name,
        displayName: card?.displayName ?? name,
        availability: card?.availability ?? null,
        listed: card ? isListed(card.availability, target) : false,
        classTag: card?.classTag ?? '',
        aliases: card?.aliases ?? [],
        labels: card?.labels ?? [],
        locked: card?.locked ?? false,
        basedOn: card?.basedOn,
        error: failure,
      }))
      const hasVariants = presets.some(({ basedOn }) => basedOn !== undefined)
      const rows = presets.map(({ name, availability, listed, displayName, basedOn = '', error }) => [
        name,
        availability ?? (error?.code === 'conflict' ? 'conflict' : 'unreadable'),
        listed ? 'yes' : 'no',
        displayName,
        basedOn,
      ])
      const heading = [
        'Name',
        'Availability',
        `In ${audienceOf({ build: build?.name, target })} menu`,
        'Display name',
        hasVariants ? 'Based on' : '',
      ]
      report(options, {
        json: { presets },
        lines:
          rows.length > 0
            ? table([heading, ...rows])
            : ['The library is empty. "capture NAME" adds a preset.'],
      })
      for (const { failure } of library) if (failure) warn(`warning: ${failure.message}`)
    })
}
