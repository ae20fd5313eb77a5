import { bulkCalls } from '#shared/api/bulk'
import type { Call, Handlers } from '#shared/api/call'
import { checkCalls } from '#shared/api/check'
import { gameCalls } from '#shared/api/games'
import { historyCalls } from '#shared/api/history'
import type { CALLS } from '#shared/api/index'
import { libraryCalls } from '#shared/api/library'
import { recaptureCalls } from '#shared/api/recapture'
import { setupCalls } from '#shared/api/setup'
import { sourceCalls } from '#shared/api/sources'
import type { Session } from '../session'
import { appHandlers } from './app'
import { draftHandlers } from './drafts'
import { projectHandlers } from './project'

type AnyHandlers = Record<string, (argument: unknown) => unknown>

/** Loads a group's code with its first call, so that the window shows without it. */
function onFirstCall<Calls extends Record<string, Call>>(
  calls: Calls,
  load: () => Promise<Handlers<Calls>>,
): Handlers<Calls> {
  let loading: Promise<unknown> | undefined
  const handler = (name: string) => async (argument: unknown) =>
    ((await (loading ??= load())) as AnyHandlers)[name]?.(argument)
  return Object.fromEntries(Object.keys(calls).map((name) => [name, handler(name)])) as Handlers<Calls>
}

export function createHandlers(session: Session): Handlers<typeof CALLS> {
  return {
    ...appHandlers(session),
    ...draftHandlers(session),
    ...projectHandlers(session),
    ...onFirstCall(bulkCalls, async () => (await import('./bulk')).bulkHandlers(session)),
    ...onFirstCall(checkCalls, async () => (await import('./check')).checkHandlers(session)),
    ...onFirstCall(gameCalls, async () => (await import('./games')).gameHandlers(session)),
    ...onFirstCall(historyCalls, async () => (await import('./history')).historyHandlers(session)),
    ...onFirstCall(libraryCalls, async () => (await import('./library')).libraryHandlers(session)),
    ...onFirstCall(recaptureCalls, async () => (await import('./recapture')).recaptureHandlers(session)),
    ...onFirstCall(setupCalls, async () => (await import('./setup')).setupHandlers(session)),
    ...onFirstCall(sourceCalls, async () => (await import('./sources')).sourceHandlers(session)),
  }
}
