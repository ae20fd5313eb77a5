import { unlessFailing } from '../../base/errors'
import type { Change } from '../../diff/change'
import { diffPayloads } from '../../diff/diff'
import type { GameModel } from '../../formats/project/game-model'
import { appliedRules } from '../../formats/project/strip-rules'
import type { Payload } from '../../payload/payload'
import { saveVersionOf } from '../../payload/version'
import { strip, type Stripped } from '../../strip/strip'
import { migrate } from '../migration/migrate'

/**
 * What the game changed between being given `played` and saving `captured`. Both are stripped first,
 * so that no message holds the identity which the game has put back. `conceal` deals with what stripping cannot take out.
 */
export function roundTripChanges(
  game: GameModel,
  { played, captured }: { played: string; captured: string },
  optionalRules: readonly string[],
  conceal: (before: Stripped, after: Stripped) => [Payload, Payload],
): Change[] {
  const { settings } = game
  const given = strip(played, game)
  const [before, after] = conceal(given, strip(captured, game, { previous: given.payload.document }))
  // A rule that strips keys leaves their values, which must still be compared.
  const stripped = appliedRules(settings.strip, optionalRules)
    .filter(({ keys }) => !keys)
    .flatMap(({ paths }) => paths)
  return diffPayloads(upgradedLike(after, before), after, {
    ignore: [...stripped, ...settings.save.volatile],
    roundTrip: true,
  })
}

/** A game upgrades an old save as it loads it, and should do just what the project's migrations do. */
function upgradedLike(captured: Payload, played: Payload): Payload {
  if (saveVersionOf(captured) !== captured.game.settings.save.version?.current) return played
  return unlessFailing(() => migrate(played).payload) ?? played
}
