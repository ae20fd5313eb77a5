import type { Problem } from '../findings/finding'
import { describeIgnored, ignoredIn } from '../formats/later-keys'
import { findByName } from '../formats/preset/name'
import type { PresetSummary } from '../formats/preset/stored'
import type { GameModel } from '../formats/project/game-model'
import { mentionsIn, type Mention } from '../formats/project/mentions'
import { repeatedNames } from '../formats/project/names'
import type { ProjectSettings } from '../formats/project/settings'
import { viewBindings } from '../formats/project/view-bindings'
import type { JsonValue } from '../json/value'
import { namesPerson } from '../strip/free-text'
import { identityProblem } from './identity-problems'

/** Settings that are well formed but can have no effect, or hold identity. */
export function settingsProblems(game: GameModel): Problem[] {
  const mentions = [...mentionsIn(game.settings), ...stripMentions(game), ...viewMentions(game)]
  return [
    ...headerProblems(game),
    ...repeatProblems(game),
    ...ignoredValueProblems(game.settings, game.settings),
    ...ignoredValueProblems(game.settings, game.definition.catalog).map((problem) => ({
      ...problem,
      path: ['catalog'],
      message: `The catalog's ${problem.message}`,
    })),
    ...mentions.flatMap((mention) => mentionProblem(game, mention) ?? []),
  ]
}

/** `read` is a card, the settings or the catalog. */
export function ignoredValueProblems({ severities }: ProjectSettings, read: object): Problem[] {
  const code = 'ignored-value'
  const severity = severities[code] ?? 'info'
  return ignoredIn(read).map((ignored) => ({
    code,
    severity,
    path: ignored.at,
    message: describeIgnored(ignored),
  }))
}

function headerProblems({ settings }: GameModel): Problem[] {
  if (!namesPerson(settings.save.form.header ?? '')) return []
  const message =
    'The header line under save.form holds an e-mail address or an account id. Put a made-up one in its place, such as anon@example.invalid or zeros.'
  return [identityProblem(['save', 'form', 'header'], message)]
}

function repeatProblems({ settings }: GameModel): Problem[] {
  const code = 'repeated-name'
  const severity = settings.severities[code] ?? 'info'
  return repeatedNames(settings as JsonValue).map((repeat) => ({ ...repeat, code, severity }))
}

function mentionProblem(game: GameModel, { kind, value, at }: Mention): Problem | undefined {
  const warning = (code: string, message: string): Problem => ({
    code,
    severity: 'warning',
    path: at,
    message,
  })
  const ignoreCase = game.ignoreCase || at[0] === 'strip'
  if (kind === 'path' && !game.shape.admits(game.pattern(value).steps, ignoreCase))
    return warning('unmatched-path', `The path ${value} matches nothing in the save schema.`)
  if (kind === 'collection' && !game.collections.has(value))
    return warning('unmatched-path', `The project has no collection named "${value}".`)
  if (kind === 'table' && !game.catalog.has(value))
    return warning('unknown-table', `The catalog has no table named "${value}".`)
  return undefined
}

function viewMentions(game: GameModel): Mention[] {
  return viewBindings(game.settings).map(({ at, ...named }) =>
    'path' in named
      ? { kind: 'path', value: named.path, at }
      : { kind: 'collection', value: named.collection, at },
  )
}

/** A strip rule also lists the paths of older save versions, so it is reported only if none of them matches. */
function stripMentions(game: GameModel): Mention[] {
  return game.settings.strip.flatMap(({ paths }, index) =>
    paths.some((path) => game.shape.admits(game.pattern(path).steps, true))
      ? []
      : [{ kind: 'path' as const, value: paths[0] ?? '', at: ['strip', index, 'paths', 0] }],
  )
}

export function defaultPresetProblems(game: GameModel, presets: readonly PresetSummary[]): Problem[] {
  const { defaultPreset } = game.settings
  if (!defaultPreset || findByName(presets, defaultPreset)) return []
  const message = `The default preset "${defaultPreset}" is not in the library.`
  return [{ code: 'default-preset', severity: 'error', path: ['defaultPreset'], message }]
}
