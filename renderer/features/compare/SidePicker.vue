<script setup lang="ts">
import type { Comparand } from '#shared/operations/capture/comparand'
import type { SaveSource } from '#shared/operations/sources/save-source'
import { computed, ref, shallowRef, watch, watchEffect } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useVcs } from '../../stores/vcs'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import SourcePicker from '../sources/SourcePicker.vue'
import RevisionPicker from './RevisionPicker.vue'

const KINDS = [
  { value: 'preset', label: 'A preset' },
  { value: 'revision', label: 'A revision' },
  { value: 'save', label: 'A game or a save' },
]

/** Without an `initial` preset, it starts on games and saves. `other` is the preset of the other side. */
const { initial, other } = defineProps<{ label: string; initial?: string; other?: string }>()
const side = defineModel<Comparand>()

const library = useLibrary()
const documents = useDocuments()
const vcs = useVcs()
const kinds = computed(() => KINDS.filter(({ value }) => value !== 'revision' || vcs.status))
const kind = ref(initial === undefined ? 'save' : 'preset')
const name = ref(initial)
const revision = ref('HEAD')
const source = shallowRef<SaveSource>()
const presets = computed(() =>
  library.presets.map(({ name, card }) => ({ value: name, label: card?.displayName || name, hint: name })),
)

function presetSide(name: string): Comparand {
  if (kind.value === 'revision') return { kind: 'preset', name, revision: revision.value }
  const payloadText = documents.unsaved.find((preset) => preset.name === name)?.payloadText
  return { kind: 'preset', name, payloadText }
}

watch(kind, () => kind.value === 'revision' && (name.value ??= other))
watchEffect(() => {
  if (kind.value === 'save') side.value = source.value
  else side.value = name.value === undefined ? undefined : presetSide(name.value)
})
</script>

<template>
  <section class="side stack" :aria-label="label">
    <div class="row">
      <h3 class="grow section-title">{{ label }}</h3>
      <UiSegmented v-model="kind" :options="kinds" :label="`${label} is`" />
    </div>
    <UiCombobox
      v-if="kind !== 'save'"
      v-model="name"
      :options="presets"
      aria-label="Preset"
      placeholder="Choose a preset…"
    />
    <SourcePicker v-else v-model="source" />
    <RevisionPicker v-if="kind === 'revision'" v-model="revision" />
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
