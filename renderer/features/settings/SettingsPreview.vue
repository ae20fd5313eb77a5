<script setup lang="ts">
import { Payload } from '#shared/payload/payload'
import { computedAsync, watchDebounced } from '@vueuse/core'
import { computed, ref } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { singleFlight } from '../../stores/single-flight'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useTask } from '../../ui/use-task'
import BuildsPreview from './BuildsPreview.vue'
import { useEditedSettings } from './edited-settings'
import type { Section } from './sections'
import StripPreview from './StripPreview.vue'
import ViewsPreview from './ViewsPreview.vue'

const CHECK_DELAY_MS = 250
const MOST_FINDINGS = 100

defineProps<{ shows: Section['preview'] }>()

const edited = useEditedSettings()
const { presets } = useLibrary()
const { run, failure } = useTask()
const options = presets.map(({ name, card }) => ({ value: name, label: card?.displayName || name }))
const name = ref(useDocuments().current?.name ?? presets[0]?.name)

const stored = computedAsync(async () => (name.value ? api.readPreset({ name: name.value }) : undefined))
const payload = computed(() => {
  try {
    return stored.value && Payload.read(stored.value.payloadText, edited.game.value)
  } catch {
    // The findings say why it cannot be read.
    return undefined
  }
})

const isChecked = ref(false)
const findings = computed(() =>
  edited.findings.value.filter(({ preset }) => preset !== '').slice(0, MOST_FINDINGS),
)
const check = singleFlight(async () => {
  if (edited.mistake.value) return
  const found = await run(() => api.previewSettings({ text: edited.text.value, preset: name.value }))
  edited.findings.value = found ?? []
  isChecked.value = found !== undefined
})
void check()
watchDebounced([edited.text, name], check, { debounce: CHECK_DELAY_MS })
</script>

<template>
  <section class="settings-preview stack" aria-label="Preview">
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <UiEmpty v-if="!name" title="Nothing to preview on"
      >Capture a preset, and its views and problems show here as you type.</UiEmpty
    >
    <BuildsPreview v-else-if="shows === 'builds'" />
    <template v-else>
      <div class="row">
        <h3 class="section-title">Preview on</h3>
        <UiCombobox v-model="name" :options aria-label="Preset to preview on" />
      </div>
      <ViewsPreview v-if="shows === 'views' && stored && payload" :key="stored.name" :stored />
      <div v-else class="scroll stack">
        <StripPreview v-if="shows === 'strip' && payload" :payload />
        <h3 class="section-title">Its problems under these settings</h3>
        <ul class="stack" aria-label="Problems of the preset">
          <li v-for="({ severity, message }, index) in findings" :key="index" class="finding row">
            <SeverityIcon :severity /><span class="grow">{{ message }}</span>
          </li>
          <li v-if="isChecked && findings.length === 0" class="finding row">
            <SeverityIcon severity="success" />None.
          </li>
        </ul>
      </div>
    </template>
  </section>
</template>

<style scoped>
.settings-preview {
  min-width: 0;
  min-height: 0;
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
}
h3 {
  white-space: nowrap;
}
.scroll {
  min-height: 0;
  overflow-y: auto;
}
.finding {
  align-items: flex-start;
  overflow-wrap: anywhere;
}
.finding svg {
  margin-top: 2px;
}
</style>
