<script setup lang="ts">
import type { StoredPreset } from '#shared/formats/preset/stored'
import type { GameModel } from '#shared/formats/project/game-model'
import { computed, provide, ref, watch } from 'vue'
import { OPEN_PRESET, OpenPreset } from '../../stores/open-preset'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiTabs from '../../ui/UiTabs.vue'
import ViewTab from './ViewTab.vue'

const { stored, game } = defineProps<{ stored: StoredPreset; game: GameModel }>()
/** The index of the tab. */
const active = defineModel<string>({ default: '0' })

// The real views, on a copy of the preset that nothing saves.
const preset = new OpenPreset(stored, game, { all: () => [], active })
provide(OPEN_PRESET, preset)

const tabs = computed(() => game.settings.views.tabs)
const options = computed(() => tabs.value.map(({ title }, index) => ({ value: String(index), label: title })))
const tab = computed(() => tabs.value[Number(active.value)])
const revision = ref(0)
watch(
  () => game,
  (changed) => {
    preset.content.game.value = changed
    revision.value++
    if (!tab.value) active.value = '0'
  },
)
</script>

<template>
  <UiTabs v-if="tab" v-model="active" :options label="Previewed views" class="tabs-preview">
    <ViewTab :key="revision" :tab />
  </UiTabs>
  <UiEmpty v-else title="There are no views yet">Presets still have the form and the JSON tab.</UiEmpty>
</template>

<style scoped>
.tabs-preview {
  flex: 1;
  min-height: 0;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg);
}
</style>
