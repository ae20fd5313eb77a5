<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { useProject } from '../../stores/project'
import { openDialog, openDialogs } from '../../ui/dialogs'
import { toast } from '../../ui/toasts'
import { droppedFiles } from './picked-files'

const project = useProject()
const isOver = ref(false)

/** Also keeps a browser from leaving the editor to show the file. A control that accepts files has already handled the drop. */
function claims(event: DragEvent): boolean {
  if (!event.dataTransfer?.types.includes('Files') || event.defaultPrevented) return false
  event.preventDefault()
  return openDialogs.length === 0
}

useEventListener('dragover', (event) => (isOver.value = claims(event) && project.game !== undefined))
useEventListener('dragleave', (event) => event.relatedTarget ?? (isOver.value = false))
useEventListener('drop', async (event) => {
  isOver.value = false
  if (!claims(event)) return
  const files = await droppedFiles(event.dataTransfer)
  if (project.game) await openDialog(() => import('./ImportDialog.vue'), { files })
  else toast('Open a project first, and then drop save files to import them.', { tone: 'info' })
})
</script>

<template>
  <div v-if="isOver" class="drop-zone">
    <strong class="row"><FileDown :size="16" /> Drop saves, packs or folders to import them</strong>
  </div>
</template>

<style scoped>
.drop-zone {
  position: fixed;
  z-index: var(--layer-dialog);
  inset: var(--space-1);
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent-text);
  border-radius: var(--radius-large);
  background: var(--accent-soft);
  pointer-events: none;
}
strong {
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
}
</style>
