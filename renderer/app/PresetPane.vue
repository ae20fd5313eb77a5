<script setup lang="ts">
import { wasInterrupted } from '#shared/base/errors'
import { computed, provide, watch } from 'vue'
import FamilyBar from '../features/families/FamilyBar.vue'
import LastGoodVersion from '../features/history/LastGoodVersion.vue'
import DiskConflict from '../features/storage/DiskConflict.vue'
import UnreadablePayload from '../features/storage/UnreadablePayload.vue'
import { onEvent } from '../host/api'
import { checkPreset } from '../stores/checking'
import { useFeatures } from '../stores/features'
import { useLayout } from '../stores/layout'
import { OPEN_PRESET, type OpenPreset } from '../stores/open-preset'
import UiTabs from '../ui/UiTabs.vue'
import PresetHeader from './PresetHeader.vue'

const { preset } = defineProps<{ preset: OpenPreset }>()
provide(OPEN_PRESET, preset)

const features = useFeatures()
const layout = useLayout()

const options = computed(() =>
  features.tabs.map(({ id, title, icon }) => ({ value: id, label: title, icon })),
)
const tab = computed(() => features.tabs.find(({ id }) => id === layout.tab))
const canShowTab = computed(() => tab.value?.worksOnText || preset.payload !== undefined)

watch(tab, (found) => found ?? (layout.tab = 'card'), { immediate: true })
watch(tab, () => preset.endGesture())
const { cardText, source, icon, game } = preset.content
// The icon is all that the check reads from the disk, so a save calls for another only if it writes one.
const newIcon = computed(() => preset.newIcon)
watch([cardText, source, icon, newIcon, game, preset.conflict], check, { immediate: true })
onEvent('servicesStopped', ({ isRepeated }) => isRepeated || check())

async function check(): Promise<void> {
  try {
    await checkPreset(preset)
  } catch (error) {
    if (!wasInterrupted(error)) throw error
  }
}
</script>

<template>
  <section class="preset-pane" aria-label="Open preset">
    <PresetHeader />
    <FamilyBar />
    <DiskConflict v-if="preset.conflict.value" v-bind="preset.conflict.value" />
    <LastGoodVersion :name="preset.name" />
    <UiTabs v-model="layout.tab" :options label="Views of the preset">
      <component :is="tab.component" v-if="tab && canShowTab" v-bind="tab.props" />
      <UnreadablePayload v-else-if="tab" />
    </UiTabs>
  </section>
</template>

<style scoped>
.preset-pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>
