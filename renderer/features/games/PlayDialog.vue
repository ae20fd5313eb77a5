<script setup lang="ts">
import { entryName } from '#shared/formats/project/catalog'
import { startNodes } from '#shared/operations/games/play'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { Play } from '@lucide/vue'
import { shallowRef } from 'vue'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useTask } from '../../ui/use-task'
import GamePicker from './GamePicker.vue'
import { play, titleOf, type Playable } from './play'

const { what } = defineProps<{ what: Playable }>()

const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const choice = shallowRef<GameChoice>()
const { game } = useProject()
const isFile = typeof what === 'string'
const asSaved = `Where the ${isFile ? 'save' : 'preset'} is`
const startNode = isFile ? shallowRef('') : what.remember('play.startNode', '')
const nodes = (game ? startNodes(game) : []).map((entry) => ({
  value: String(entry.id),
  label: entryName(entry),
}))

function submit(): Promise<void> {
  return run(async () => {
    if (!choice.value) return
    await play(what, choice.value, startNode.value.trim())
    close()
  })
}
</script>

<template>
  <UiDialog
    :title="`Play ${titleOf(what)}`"
    :description="`Replaces the character in the game, ${isFile ? 'with its identity stripped' : 'unsaved edits included'}. The game's own save is not touched.`"
    :busy="isBusy"
    @submit="submit"
  >
    <GamePicker v-model="choice" />
    <UiField label="Start at">
      <UiCombobox
        v-if="nodes.length > 0"
        v-model="startNode"
        :options="[{ value: '', label: asSaved }, ...nodes]"
      />
      <UiInput v-else v-model="startNode" :placeholder="asSaved" />
    </UiField>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :icon="Play" :busy="isBusy" :disabled="!choice"
        >Play</UiButton
      >
    </template>
  </UiDialog>
</template>
