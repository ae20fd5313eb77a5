import { watchDebounced } from '@vueuse/core'
import { effectScope, ref, type Ref } from 'vue'
import { api } from './api'

const WRITE_DELAY_MS = 200

let stored: Record<string, unknown> = {}
const refs = new Map<string, Ref<unknown>>()

export function recall(remembered: Record<string, unknown>): void {
  stored = remembered
}

/** A value that lasts from one run to the next. Local storage would not: browser mode changes its port. */
export function remembered<Value extends string | number | boolean>(key: string, initial: Value): Ref<Value> {
  if (!refs.has(key)) {
    const state = ref(typeof stored[key] === typeof initial ? stored[key] : initial) as Ref<Value>
    refs.set(key, state)
    effectScope(true).run(() =>
      watchDebounced(state, (value) => api.remember({ key, value }), { debounce: WRITE_DELAY_MS }),
    )
  }
  return refs.get(key) as Ref<Value>
}
