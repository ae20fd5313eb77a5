<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import type { Comparand } from '#shared/operations/capture/comparand'
import { Equal, GitCompareArrows, RefreshCw } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { api } from '../../host/api'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSearch from '../../ui/UiSearch.vue'
import { useRequest } from '../../ui/use-request'
import ChangeTable from './ChangeTable.vue'
import SidePicker from './SidePicker.vue'

/** A path or an id is not worth reading until the typing pauses. */
const TYPING_PAUSE_MS = 250

defineProps<{ names: readonly string[] }>()

const before = shallowRef<Comparand>()
const after = shallowRef<Comparand>()
const filter = ref('')
const sides = refDebounced(
  computed(() => before.value && after.value && { before: before.value, after: after.value }),
  TYPING_PAUSE_MS,
)

const { result: diff, failure, isPending, repeat } = useRequest(() => sides.value && api.compare(sides.value))
const shown = computed(() => {
  const wanted = filter.value.trim().toLowerCase()
  return (
    diff.value?.changes.filter(({ section, message }) =>
      `${section} ${message}`.toLowerCase().includes(wanted),
    ) ?? []
  )
})
</script>

<template>
  <UiDialog
    title="Compare"
    description="Item by item, whatever their order and ids. Identity is stripped from a save first."
    size="full"
  >
    <div class="sides">
      <SidePicker v-model="before" label="Before" :initial="names[0]" />
      <SidePicker v-model="after" label="After" :initial="names[1]" :other="names[0]" />
    </div>
    <UiNotice v-if="failure" tone="danger">
      {{ failure.message }}
      <template #actions><UiButton small :busy="isPending" @click="repeat">Try again</UiButton></template>
    </UiNotice>
    <template v-else-if="diff">
      <div class="row">
        <strong class="grow" role="status">{{ countOf(diff.changes.length, 'change') }}</strong>
        <div v-if="diff.changes.length > 0" class="filter row">
          <UiSearch v-model="filter" label="Filter changes" />
        </div>
        <UiButton :icon="RefreshCw" :busy="isPending" @click="repeat">Compare again</UiButton>
      </div>
      <ChangeTable
        v-if="shown.length > 0"
        :changes="shown"
        :before="`Before: ${diff.before}`"
        :after="`After: ${diff.after}`"
      />
      <UiEmpty v-else-if="diff.changes.length > 0" title="No change matches the filter" />
      <UiEmpty v-else :icon="Equal" title="No differences">Both hold the same values.</UiEmpty>
    </template>
    <UiEmpty v-else :icon="GitCompareArrows" :title="before && after ? 'Comparing…' : 'Choose both sides'">
      Each can be a preset, a save file or a running game.
    </UiEmpty>
  </UiDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}
.filter {
  width: 260px;
}
</style>
