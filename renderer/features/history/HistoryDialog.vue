<script setup lang="ts">
import { formatMoment } from '#shared/base/wording'
import { History } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useDialog } from '../../ui/dialogs'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'
import { restore } from './restore'
import VersionChanges from './VersionChanges.vue'

const VIEWS = [
  { value: false, label: 'What restoring would change' },
  { value: true, label: 'What this version changed' },
]

const { name } = defineProps<{ name: string }>()
const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const { result: versions, failure: listFailure } = useRequest(() => api.listVersions({ name }))

const title = useDocuments().titleOf(name)
const picked = ref<number>()
const wantsStep = ref(false)

const chosen = computed(() => {
  const all = versions.value ?? []
  return (
    all.find(({ version }) => version === picked.value) ?? all.find(({ isCurrent }) => !isCurrent) ?? all[0]
  )
})
const previous = computed(() => versions.value?.find(({ version }) => version < (chosen.value?.version ?? 0)))
const current = computed(() => versions.value?.find(({ isCurrent }) => isCurrent))
const showsStep = computed(
  () => previous.value !== undefined && (wantsStep.value || chosen.value?.isCurrent === true),
)

async function restoreChosen(): Promise<void> {
  const version = chosen.value?.version
  if (version !== undefined && (await run(() => restore(name, version)))) close()
}
</script>

<template>
  <UiDialog
    :title="`History of ${title}`"
    description="Every save keeps the version before it, on this machine."
    :size="chosen ? 'full' : 'medium'"
    :busy="isBusy"
  >
    <UiNotice v-if="failure ?? listFailure" tone="danger">{{ (failure ?? listFailure)?.message }}</UiNotice>
    <div v-if="chosen" class="columns">
      <div class="versions" role="group" aria-label="Versions">
        <button
          v-for="entry in versions"
          :key="entry.version"
          type="button"
          :aria-pressed="entry === chosen"
          @click="picked = entry.version"
        >
          <span class="row">
            <strong class="grow">Version {{ entry.version }}</strong>
            <UiBadge v-if="entry === current" tone="accent">Current</UiBadge>
          </span>
          <span>{{ entry.label }}</span>
          <span class="muted small">{{ formatMoment(entry.time) }}</span>
        </button>
      </div>
      <div class="changes stack">
        <div>
          <UiSegmented
            :model-value="showsStep"
            :options="VIEWS"
            :disabled="!previous || chosen.isCurrent"
            label="Show"
            @update:model-value="wantsStep = $event === true"
          />
        </div>
        <VersionChanges :name :before="showsStep ? previous : current" :after="chosen" />
      </div>
    </div>
    <UiEmpty v-else-if="versions" :icon="History" title="No earlier versions">
      This preset has not been changed on this machine yet. Your version control may have older ones.
    </UiEmpty>
    <template #footer>
      <UiButton @click="close()">Close</UiButton>
      <UiButton
        v-if="chosen"
        variant="primary"
        :disabled="chosen.isCurrent"
        :busy="isBusy"
        @click="restoreChosen"
        >Restore version {{ chosen.version }}</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.columns {
  display: grid;
  flex: 1;
  grid-template-columns: 260px minmax(0, 1fr);
  gap: var(--space-4);
  min-height: 0;
}
.versions,
.changes {
  overflow-y: auto;
}
.changes {
  padding-top: var(--space-1);
}
.versions button {
  display: grid;
  width: 100%;
  padding: var(--space-2);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}
.versions button:hover {
  background: var(--hover);
}
.versions button[aria-pressed='true'] {
  background: var(--accent-soft);
}
</style>
