import { StudioError } from '#shared/base/errors'
import { oneLine } from '#shared/base/wording'
import { BRIDGE_ERRORS, type BridgeParams, type BridgeResult } from '#shared/bridge/protocol'
import type { GameStatus } from '#shared/operations/games/running-game'
import { withoutIds } from '#shared/strip/free-text'

/** A running game, however it is reached. No connection outlives a call, so there is nothing to close. */
export interface LiveGame {
  /** Throws `no-game` if nothing is listening. */
  status(): Promise<GameStatus>
  capture(player: number): Promise<BridgeResult<'capture'>>
  /** Resolves once the character is restored. */
  play(request: BridgeParams<'play'>): Promise<void>
  describe(): Promise<BridgeResult<'describe'>>
}

/** Words one of the protocol's errors, which the Unreal plugin shares with the bridge. */
export function gameError({ code, message }: { code: number; message: string }): StudioError {
  const said = message.trim() ? ` It said: ${quoteGame(message)}` : ''
  switch (code) {
    case BRIDGE_ERRORS.notReady:
      return new StudioError(
        'game-not-ready',
        `The game is not ready. Try again once a character is in play.${said}`,
      )
    case BRIDGE_ERRORS.notAuthority:
      return new StudioError(
        'refused',
        `This game is a client, and not the authority for the character. Use the server or its backend.${said}`,
      )
    case BRIDGE_ERRORS.badToken:
      return new StudioError(
        'game-unreachable',
        'The game rejected the token from its own announcement. Restart the game.',
      )
    case BRIDGE_ERRORS.restoreFailed:
      return new StudioError('restore-failed', `The game could not restore the character.${said}`)
    case BRIDGE_ERRORS.invalidParams:
      return new StudioError('usage', `The game did not accept the request.${said}`)
    default:
      return new StudioError('refused', `The game answered with error ${code}.${said}`)
  }
}

/** Never quotes the reply, which may hold identity. */
export function malformedReply(problem: string): StudioError {
  return new StudioError('unreadable', `The game sent a malformed reply: ${problem}.`)
}

/** A game's own words, fit for a report: short, and without the ids that games put in their errors. */
export function quoteGame(words: string): string {
  return oneLine(withoutIds(oneLine(words, 2000)), 300)
}
