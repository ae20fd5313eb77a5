import type { Problem } from '../findings/finding'
import { findByName } from '../preset/name'
import type { PresetSummary } from '../preset/stored'
import type { GameModel } from '../project/game-model'
import { mentionsIn, type Mention } from '../project/mentions'
import { viewBindings } from '../views/bindings'

/** Settings that are well formed but can have no effect. */
export function settingsProblems(game: GameModel): Problem[] {
  return [...mentionsIn(game.settings), ...stripMentions(game), ...viewMentions(game)].flatMap(
    ({ kind, value, at }): Problem[] => {
      if (
        kind === 'path' &&
        !game.shape.admits(game.pattern(value).steps, game.ignoreCase || at[0] === 'strip')
      ) {
        return [
          {
            code: 'unmatched-path',
            severity: 'warning',
            path: at,
            message: `The path ${value} matches nothing in the save schema.`,
          },
        ]
      }
      if (kind === 'collection' && !game.collections.has(value)) {
        return [
          {
            code: 'unmatched-path',
            severity: 'warning',
            path: at,
            message: `The project has no collection named "${value}".`,
          },
        ]
      }
      if (kind === 'table' && !game.catalog.has(value)) {
        return [
          {
            code: 'unknown-table',
            severity: 'warning',
            path: at,
            message: `The catalog has no table named "${value}".`,
          },
        ]
      }
      return []
    },
  )
}

function viewMentions(game: GameModel): Mention[] {
  return viewBindings(game.settings).map(({ at, ...named }) =>
    'path' in named
      ? { kind: 'path', value: named.path, at }
      : { kind: 'collection', value: named.collection, at },
  )
}

/** A strip rule also lists the paths of older save versions, so it is in doubt only if none of them matches. */
function stripMentions(game: GameModel): Mention[] {
  return game.settings.strip.flatMap(({ paths }, index) =>
    paths.some((path) => game.shape.admits(game.pattern(path).steps, true))
      ? []
      : [{ kind: 'path' as const, value: paths[0] ?? '', at: ['strip', index, 'paths', 0] }],
  )
}

export function defaultPresetProblems(game: GameModel, presets: readonly PresetSummary[]): Problem[] {
  const { defaultPreset } = game.settings
  const known = presets.map(({ name, card }) => ({ name, aliases: card?.aliases }))
  if (!defaultPreset || findByName(known, defaultPreset)) return []
  const message = `The default preset "${defaultPreset}" is not in the library.`
  return [{ code: 'default-preset', severity: 'error', path: ['defaultPreset'], message }]
}
