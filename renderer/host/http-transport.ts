import type { StudioEvent } from '#shared/api/events'
import type { Reply, Transport } from '#shared/api/transport'

const UNREACHABLE: Reply = {
  failure: {
    code: 'internal',
    message: 'Preset Studio does not answer. Is `preset-studio serve` still running?',
  },
}

/** Browser mode. The addresses are relative, because the page's own address holds the token. */
export function httpTransport(): Transport {
  const events = new EventSource('events')
  // No call goes out before the events can come back.
  const connected = new Promise((resolve) => (events.onopen = events.onerror = resolve))
  return {
    async call(name, argument) {
      await connected
      const request = { method: 'POST', body: JSON.stringify({ name, argument }) }
      return fetch('call', { ...request, headers: { 'Content-Type': 'application/json' } })
        .then((response) => response.json() as Promise<Reply>)
        .catch(() => UNREACHABLE)
    },
    listen(listener) {
      events.addEventListener('message', ({ data }) => listener(JSON.parse(data as string) as StudioEvent))
    },
  }
}
