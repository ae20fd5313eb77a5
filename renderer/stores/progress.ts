import type { Progress } from '#shared/api/events'
import { defineStore } from 'pinia'
import { computed, shallowReactive } from 'vue'
import { onEvent } from '../host/api'

export const useProgress = defineStore('progress', () => {
  const running = shallowReactive(new Map<number, Progress>())
  onEvent('progress', (step) => (step.isFinished ? running.delete(step.id) : running.set(step.id, step)))
  onEvent('servicesStopped', () => running.clear())
  return { latest: computed(() => [...running.values()].at(-1)) }
})
