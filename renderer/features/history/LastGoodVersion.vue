<script setup lang="ts">
import { formatMoment } from '#shared/base/wording'
import { PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { computed } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import UiButton from '../../ui/UiButton.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useRequest } from '../../ui/use-request'
import { restore } from './restore'

const { name } = defineProps<{ name: string }>()
const library = useLibrary()

/** Only the files on disk count as damaged, not half-typed JSON in the editor. */
const damagedFile = computed(() => {
  const { failure } = library.byName.get(name) ?? {}
  if (failure?.code === 'unreadable') return failure.file
  const file = presetFile(name, PAYLOAD_FILE)
  return library.findingsByPreset
    .get(name)
    ?.find((finding) => finding.code === 'unreadable' && finding.file === file)?.file
})
const { result: lastGood } = useRequest(() => (damagedFile.value ? api.lastGoodVersion({ name }) : undefined))
</script>

<template>
  <UiNotice v-if="damagedFile && lastGood" class="last-good" tone="warning">
    <strong>{{ damagedFile }} is damaged.</strong>
    The last good version, with its own card, is from {{ formatMoment(lastGood.time) }}. The damaged file
    would stay in the history.
    <template #actions
      ><UiButton small @click="restore(name, lastGood.version)"
        >Restore the last good version</UiButton
      ></template
    >
  </UiNotice>
</template>

<style scoped>
.last-good {
  margin: var(--space-2) var(--space-4);
}
</style>
