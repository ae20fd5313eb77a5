<script setup lang="ts">
import { listOf } from '#shared/base/wording'
import { SIDE_FILES, CARD_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import type { PresetVersion } from '#shared/formats/preset/history'
import { Equal } from '@lucide/vue'
import { computed } from 'vue'
import { api } from '../../host/api'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useRequest } from '../../ui/use-request'
import ChangeTable from '../compare/ChangeTable.vue'

/** A side without a version is the preset as it is on disk. */
const { name, before, after } = defineProps<{ name: string; before?: PresetVersion; after: PresetVersion }>()

const { result: diff, failure } = useRequest(() =>
  api.compare({
    before: { kind: 'preset', name, version: before?.version },
    after: { kind: 'preset', name, version: after.version },
  }),
)

const otherFiles = computed(() =>
  Object.keys({ ...before?.files, ...after.files }).filter(
    (file) =>
      before &&
      ![CARD_FILE, PAYLOAD_FILE, ...SIDE_FILES].includes(file) &&
      before.files[file]?.sha256 !== after.files[file]?.sha256,
  ),
)
</script>

<template>
  <UiNotice v-if="failure" tone="warning">These two cannot be compared. {{ failure.message }}</UiNotice>
  <UiNotice v-if="otherFiles.length > 0">Also different: {{ listOf(otherFiles) }}.</UiNotice>
  <ChangeTable
    v-if="diff?.changes.length"
    :changes="diff.changes"
    :before="!before || before.isCurrent ? 'Now' : `Version ${before.version}`"
    :after="`Version ${after.version}`"
  />
  <UiEmpty v-else-if="diff" :icon="Equal" title="No differences"
    >Card and payload hold the same values in both.</UiEmpty
  >
</template>
