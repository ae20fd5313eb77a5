<script setup lang="ts">
import type { GameChoice, SaveSource } from '#shared/operations/sources/save-source'
import { Cloud, File, Folder, Gamepad2 } from '@lucide/vue'
import { computed, ref, shallowRef, watch, watchEffect } from 'vue'
import { remembered } from '../../host/remembered'
import { useProject } from '../../stores/project'
import { useSources } from '../../stores/sources'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import UiSelect from '../../ui/UiSelect.vue'
import GamePicker from '../games/GamePicker.vue'
import { useGames } from '../games/store'
import ApprovalNotices from '../hosts/ApprovalNotices.vue'
import FolderSaves from './FolderSaves.vue'

const MAX_SEGMENTS = 4

/** Absent until the choice is complete. */
const source = defineModel<SaveSource>()

const sources = useSources()
void sources.refresh()

// An Unreal source is listed among the running games.
const options = computed(() => [
  { value: 'game', label: 'Running game', icon: Gamepad2 },
  { value: 'file', label: 'Save file', icon: File },
  ...sources.all
    .filter(({ type }) => type !== 'unreal')
    .map(({ name, label, type }) => ({
      value: `source ${name}`,
      label,
      icon: type === 'folder' ? Folder : Cloud,
    })),
])

const givenPath = source.value?.kind === 'file' ? source.value.path : ''
/** A team whose game has no bridge should not start on its empty tab every time. */
const lastTab = remembered<string>(`source ${useProject().root}`, 'game')
if (givenPath) lastTab.value = 'file'
const wanted = ref(givenPath ? 'file' : useGames().usable.length > 0 ? 'game' : lastTab.value)
const tab = computed({
  get: () => (options.value.some(({ value }) => value === wanted.value) ? wanted.value : 'game'),
  set: (value) => (lastTab.value = wanted.value = value),
})
const named = computed(() => sources.all.find(({ name }) => `source ${name}` === tab.value))
const game = shallowRef<GameChoice>()
const path = ref(givenPath)
const save = ref<string>()
const id = ref('')

function chosen(): SaveSource | undefined {
  if (tab.value === 'game') return game.value && { kind: 'game', ...game.value }
  if (tab.value === 'file') return path.value.trim() ? { kind: 'file', path: path.value.trim() } : undefined
  if (!named.value || named.value.needsApproval) return undefined
  const { name, type } = named.value
  if (type === 'folder') return save.value ? { kind: 'folder', source: name, save: save.value } : undefined
  return id.value.trim() ? { kind: 'backend', source: name, id: id.value.trim() } : undefined
}

watch(tab, () => (save.value = undefined), { flush: 'sync' })
watchEffect(() => (source.value = chosen()))
</script>

<template>
  <div class="source-picker stack">
    <UiSelect v-if="options.length > MAX_SEGMENTS" v-model="tab" :options aria-label="Source" />
    <UiSegmented v-else v-model="tab" :options label="Source" class="kinds" />
    <GamePicker v-if="tab === 'game'" v-model="game" />
    <UiField
      v-else-if="tab === 'file'"
      label="File"
      hint="A save as the game writes it. The file is only read."
    >
      <UiPathInput v-model="path" kind="file" title="Choose a save" />
    </UiField>
    <ApprovalNotices v-else-if="named?.needsApproval" :name="named.name" />
    <FolderSaves v-else-if="named?.type === 'folder'" :key="named.name" v-model="save" :source="named.name" />
    <UiField
      v-else-if="named"
      label="Character id"
      :hint="`Fetched from ${named.location}. The id is not kept.`"
    >
      <UiInput v-model="id" />
    </UiField>
  </div>
</template>

<style scoped>
.source-picker {
  min-height: 0;
}
.kinds {
  flex: none;
  align-self: flex-start;
}
</style>
