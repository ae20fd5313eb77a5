<script setup lang="ts">
import type { FolderListing, PathRequest } from '#shared/api/app'
import { ArrowUp, File, Folder } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { api } from '../host/api'
import { useDialog } from './dialogs'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'
import UiField from './UiField.vue'
import UiIconButton from './UiIconButton.vue'
import UiInput from './UiInput.vue'
import UiNotice from './UiNotice.vue'
import { useTask } from './use-task'

type Entry = FolderListing['entries'][number]

const { request } = defineProps<{ request: PathRequest }>()
const { close } = useDialog<string[]>()
const { run, failure } = useTask()

const listing = shallowRef<FolderListing>()
const typedPath = ref('')
const chosen = ref<string[]>([])
const fileName = ref(request.kind === 'save' ? (request.startAt?.split(/[\\/]/).at(-1) ?? '') : '')

const entries = computed(
  () => listing.value?.entries.filter((entry) => entry.isFolder || isWanted(entry)) ?? [],
)
const replaces = computed(
  () => request.kind === 'save' && listing.value?.entries.some(({ name }) => name === fileName.value),
)
const result = computed(() => {
  if (request.kind === 'file') return chosen.value
  if (request.kind === 'folder') return typedPath.value ? [typedPath.value] : []
  return fileName.value ? [`${typedPath.value}${listing.value?.separator ?? '/'}${fileName.value}`] : []
})

function isWanted({ name }: Entry): boolean {
  if (request.kind === 'folder') return false
  return request.extensions?.some((extension) => name.toLowerCase().endsWith(`.${extension}`)) ?? true
}

async function go(path?: string): Promise<void> {
  const typedBefore = typedPath.value
  const next = await run(() => api.listFolder({ path }))
  if (!next || typedPath.value !== typedBefore) return
  listing.value = next
  typedPath.value = next.path
  chosen.value = next.entries
    .filter((entry) => !entry.isFolder && entry.path === path)
    .map((entry) => entry.path)
}

async function activate({ name, path, isFolder }: Entry): Promise<void> {
  if (isFolder) await go(path)
  else if (request.kind === 'save') fileName.value = name
  else if (chosen.value.includes(path)) chosen.value = chosen.value.filter((other) => other !== path)
  else chosen.value = request.multiple ? [...chosen.value, path] : [path]
}

void go(request.startAt)
</script>

<template>
  <UiDialog :title="request.title" @submit="result.length > 0 && close(result)">
    <div class="row">
      <UiIconButton
        :icon="ArrowUp"
        label="Parent folder"
        :disabled="!listing?.parent"
        @click="go(listing?.parent ?? undefined)"
      />
      <UiInput v-model="typedPath" aria-label="Path" @keydown.enter.prevent="go(typedPath)" />
    </div>
    <div class="entries" role="group" aria-label="Folder contents">
      <button
        v-for="entry in entries"
        :key="entry.path"
        type="button"
        class="popup-item"
        :aria-pressed="entry.isFolder ? undefined : chosen.includes(entry.path)"
        @click="activate(entry)"
      >
        <component :is="entry.isFolder ? Folder : File" :size="14" class="muted" />
        <span class="truncate">{{ entry.name }}</span>
      </button>
      <p v-if="listing && entries.length === 0" class="muted">
        No {{ request.kind === 'folder' ? 'folders' : 'files' }} in here.
      </p>
    </div>
    <UiField v-if="request.kind === 'save'" label="File name"><UiInput v-model="fileName" /></UiField>
    <UiNotice v-if="replaces" tone="warning">A file of this name is already there.</UiNotice>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :disabled="result.length === 0">Choose</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.entries {
  height: 300px;
  padding: var(--space-1);
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg);
}
.entries p {
  padding: var(--space-2);
}
.popup-item {
  width: 100%;
}
.popup-item:hover,
.popup-item:focus-visible {
  background: var(--hover);
}
.popup-item[aria-pressed='true'] {
  background: var(--accent-soft);
}
</style>
