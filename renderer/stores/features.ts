import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Feature } from '../app/feature'
import { useProject } from './project'

/** What the feature folders have added to the frame. */
export const useFeatures = defineStore('features', () => {
  const project = useProject()
  const all = shallowRef<readonly Feature[]>([])

  const tabs = computed(() => {
    const { game } = project
    return game
      ? all.value.flatMap((feature) => feature.tabs?.(game) ?? []).sort((a, b) => a.order - b.order)
      : []
  })

  function components(
    slot: 'statusItems' | 'presetBadges' | 'cardSections',
  ): NonNullable<Feature[typeof slot]> {
    return all.value.flatMap((feature) => feature[slot] ?? [])
  }

  return { all, tabs, components }
})
