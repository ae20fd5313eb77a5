import type { StudioEvent } from '#shared/api/events'
import type { Reply, Transport } from '#shared/api/transport'

const UNREACHABLE: Reply = {
  failure: {
    code: 'internal',
    message:
      'Preset Studio does not answer. Start `preset-studio serve` again: this tab reconnects, and keeps your edits.',
  },
}

/**
 * A browser opens six connections to a server at most, and a stream of events takes one for good. So the tab that
 * holds a lock has the only stream, and passes its events on. Resolves once events can arrive.
 */
function shareEvents(deliver: (json: string) => void): Promise<unknown> {
  const name = `events ${location.pathname}`
  const otherTabs = new BroadcastChannel(name)
  otherTabs.onmessage = ({ data }) => deliver(data as string)
  return new Promise((resolve) => {
    function stream(): Promise<never> {
      const events = new EventSource('events')
      events.onopen = events.onerror = resolve
      events.onmessage = ({ data }) => {
        otherTabs.postMessage(data)
        deliver(data as string)
      }
      return new Promise(() => undefined)
    }
    void navigator.locks.request(name, { ifAvailable: true }, (lock) =>
      lock ? stream() : resolve(void navigator.locks.request(name, stream)),
    )
  })
}

/** Browser mode. The addresses are relative, because the page's own address holds the token. */
export function httpTransport(): Transport {
  const listeners: ((event: StudioEvent) => void)[] = []
  const connected = shareEvents((json) =>
    listeners.forEach((listener) => listener(JSON.parse(json) as StudioEvent)),
  )
  return {
    async call(name, argument) {
      // No call goes out before the events can come back.
      await connected
      const request = { method: 'POST', body: JSON.stringify({ name, argument }) }
      return fetch('call', { ...request, headers: { 'Content-Type': 'application/json' } })
        .then((response) => response.json() as Promise<Reply>)
        .catch(() => UNREACHABLE)
    },
    listen: (listener) => void listeners.push(listener),
  }
}
