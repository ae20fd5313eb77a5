<script setup lang="ts">
import type { Comparand } from '#shared/operations/capture/comparand'
import type { SaveSource } from '#shared/operations/sources/save-source'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import SourcePicker from '../sources/SourcePicker.vue'

const KINDS = [
  { value: true, label: 'A preset' },
  { value: false, label: 'A game or a save' },
]

/** Without an `initial` preset, it starts on games and saves. */
const { initial } = defineProps<{ label: string; initial?: string }>()
const side = defineModel<Comparand>()

const library = useLibrary()
const documents = useDocuments()
const isPreset = ref(initial !== undefined)
const name = ref(initial)
const source = shallowRef<SaveSource>()
const presets = computed(() =>
  library.presets.map(({ name, card }) => ({ value: name, label: card?.displayName || name, hint: name })),
)

function presetSide(name: string): Comparand {
  const payloadText = documents.unsaved.find((preset) => preset.name === name)?.payloadText
  return { kind: 'preset', name, payloadText }
}

watchEffect(() => {
  if (!isPreset.value) side.value = source.value
  else side.value = name.value === undefined ? undefined : presetSide(name.value)
})
</script>

<template>
  <section class="side stack" :aria-label="label">
    <div class="row">
      <h3 class="grow section-title">{{ label }}</h3>
      <UiSegmented v-model="isPreset" :options="KINDS" :label="`${label} is`" />
    </div>
    <UiCombobox
      v-if="isPreset"
      v-model="name"
      :options="presets"
      aria-label="Preset"
      placeholder="Choose a preset…"
    />
    <SourcePicker v-else v-model="source" />
  </section>
</template>

<style scoped>
.side {
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
</style>
