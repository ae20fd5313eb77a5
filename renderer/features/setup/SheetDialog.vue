<script setup lang="ts">
import { ref } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import { usePreview } from '../../ui/use-preview'
import { emptySheetForm, sheetRequest } from './sheet-form'
import SheetSetup from './SheetSetup.vue'

const { close } = useDialog()
const { root, game } = useProject()
const presentArt = game?.settings.art && `${root}/${game.settings.art.folder}`

const form = ref(emptySheetForm())
const { result, failure, isCurrent, isApplying, apply } = usePreview(
  () => sheetRequest(form.value),
  api.setUpSheet,
)

async function run(): Promise<void> {
  const applied = await apply()
  if (!applied) return
  close()
  await useLibrary().announce('The character sheet is set up.', applied)
}
</script>

<template>
  <UiDialog
    title="Set up the character sheet"
    description="Worked out from your presets and catalog. What the project already has stays, unless you correct it here."
    size="full"
    :busy="isApplying"
    @submit="run"
  >
    <SheetSetup v-model="form" :proposal="result" :failure :present-art>
      <template #empty><UiEmpty title="Reading the presets…" /></template>
    </SheetSetup>
    <template #footer>
      <span v-if="result && !result.isChanged" class="muted grow">The project has all of this already.</span>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :busy="isApplying"
        :disabled="!isCurrent || !(result?.isChanged || form.art)"
        >Apply</UiButton
      >
    </template>
  </UiDialog>
</template>
