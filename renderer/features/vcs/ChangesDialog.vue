<script setup lang="ts">
import { overviewOf, titleOf, totalOf } from '#shared/operations/vcs/library-diff'
import { libraryDiffMarkdown } from '#shared/operations/vcs/markdown'
import { Check, ClipboardCopy, Equal } from '@lucide/vue'
import { refAutoReset } from '@vueuse/core'
import { computed, ref } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiShowMore from '../../ui/UiShowMore.vue'
import { useRequest } from '../../ui/use-request'
import ChangeTable from '../compare/ChangeTable.vue'
import RevisionPicker from '../compare/RevisionPicker.vue'

const PAGE = 20
const CONFIRMATION_MS = 4000

const documents = useDocuments()
const revision = ref('HEAD')
const limit = ref(PAGE)
const wasCopied = refAutoReset(false, CONFIRMATION_MS)

const { result: diff, failure } = useRequest(() => api.diffSince({ revision: revision.value }))
const overview = computed(() => (diff.value ? overviewOf(diff.value) : []))
const changed = computed(() => diff.value?.presets.filter(({ changes }) => changes.length > 0) ?? [])

async function copy(): Promise<void> {
  if (!diff.value) return
  await navigator.clipboard.writeText(`${libraryDiffMarkdown(diff.value).join('\n')}\n`)
  wasCopied.value = true
}
</script>

<template>
  <UiDialog title="Review changes" description="The saved library, against a git revision." size="full">
    <div class="row">
      <RevisionPicker v-model="revision" class="revision" />
      <strong class="grow" role="status">{{ diff ? totalOf(diff) : failure ? '' : 'Comparing…' }}</strong>
      <UiButton :icon="wasCopied ? Check : ClipboardCopy" :disabled="!diff" @click="copy">{{
        wasCopied ? 'Copied' : 'Copy as Markdown'
      }}</UiButton>
    </div>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <UiNotice v-else-if="documents.unsaved.length > 0">Unsaved edits are not included.</UiNotice>
    <dl v-if="overview.length > 0" class="overview">
      <template v-for="[heading, lines] in overview" :key="heading">
        <dt class="muted">{{ heading }}</dt>
        <dd v-for="line in lines" :key="line">{{ line }}</dd>
      </template>
    </dl>
    <section v-for="preset in changed.slice(0, limit)" :key="preset.name" :aria-label="titleOf(preset)">
      <h3>{{ titleOf(preset) }}</h3>
      <ChangeTable :changes="preset.changes" before="Before" after="Now" />
    </section>
    <UiShowMore v-model="limit" :total="changed.length" :step="PAGE" />
    <UiEmpty v-if="diff && overview.length + changed.length === 0" :icon="Equal" title="No differences" />
  </UiDialog>
</template>

<style scoped>
.revision {
  width: 280px;
}
.overview {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: var(--space-1) var(--space-4);
  margin: 0;
  overflow-wrap: anywhere;
}
dt {
  grid-column: 1;
}
dd {
  grid-column: 2;
  margin: 0;
}
h3 {
  margin: var(--space-2) 0 var(--space-1);
}
</style>
