<script setup lang="ts">
import { isListed } from '#shared/formats/preset/availability'
import { findByName } from '#shared/formats/preset/name'
import { readsPayloads } from '#shared/operations/cook/select'
import { computed } from 'vue'
import { useOpenPreset } from '../../stores/open-preset'
import UiBadge from '../../ui/UiBadge.vue'
import UiField from '../../ui/UiField.vue'
import { useAudiences } from './audience'

const preset = useOpenPreset()
const audiences = useAudiences()

const builds = computed(() =>
  audiences.builds.flatMap((build) => {
    const roster = audiences.shippedBy(build)
    if (!roster) return []
    const own = roster.find(({ name }) => name === preset.name)
    const isInMenu = own?.card && isListed(own.card.availability, build.target ?? 'shipping')
    const isDefault =
      own && findByName([own], build.defaultPreset || (preset.game.settings.defaultPreset ?? ''))
    const state = `${isInMenu ? 'in the menu' : own ? 'ships unlisted' : 'left out'}${isDefault ? ', default' : ''}`
    return {
      ...build,
      state,
      tone: isInMenu ? ('success' as const) : own ? ('info' as const) : ('neutral' as const),
    }
  }),
)
const mayLag = computed(() => preset.isDirty && audiences.builds.some(({ where }) => readsPayloads(where)))
</script>

<template>
  <UiField
    v-slot="field"
    label="Builds"
    :hint="mayLag ? 'A build that asks about more than labels goes by the saved preset.' : undefined"
  >
    <ul v-bind="field" class="card-builds row">
      <li v-for="{ name, where, state, tone } in builds" :key="name">
        <UiBadge :tone :data-tooltip="where ? `Ships: ${where}` : 'Ships every preset'"
          >{{ name }}: {{ state }}</UiBadge
        >
      </li>
    </ul>
  </UiField>
</template>

<style scoped>
.card-builds {
  flex-wrap: wrap;
}
</style>
