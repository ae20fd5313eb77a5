<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { watchDebounced } from '@vueuse/core'
import { computed, ref } from 'vue'
import { api } from '../../host/api'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiInput from '../../ui/UiInput.vue'
import { useRequest } from '../../ui/use-request'

const TYPING_PAUSE_MS = 300

/** Any revision can be typed, and the likely ones are listed. */
const revision = defineModel<string>({ required: true })

const typed = ref(revision.value)
const { result: choices } = useRequest(() => api.listRevisions())
const options = computed(() =>
  (choices.value ?? []).map(({ revision, subject }) => ({
    value: revision,
    label: revision === 'HEAD' ? 'The last commit' : revision,
    hint: subject,
  })),
)

watchDebounced(typed, (text) => (revision.value = text.trim() || 'HEAD'), { debounce: TYPING_PAUSE_MS })
</script>

<template>
  <div class="picker row">
    <UiInput v-model="typed" class="grow" aria-label="Revision" placeholder="A branch, tag or commit" />
    <UiCombobox v-model="typed" :options>
      <template #trigger><UiIconButton :icon="ChevronDown" label="Branches and commits" /></template>
    </UiCombobox>
  </div>
</template>

<style scoped>
.picker {
  gap: 2px;
}
</style>
