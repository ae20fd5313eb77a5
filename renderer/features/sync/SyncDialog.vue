<script setup lang="ts">
import { describeBuild, type RunningGame } from '#shared/operations/games/running-game'
import type { SchemaDifference, SyncOptions, SyncResult } from '#shared/setup/sync/report'
import { CircleCheck } from '@lucide/vue'
import { ref } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import type { Tone } from '../../ui/types'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiProgress from '../../ui/UiProgress.vue'
import UiShowMore from '../../ui/UiShowMore.vue'
import { usePreview } from '../../ui/use-preview'
import CatalogChanges from '../setup/CatalogChanges.vue'
import SyncEffects from './SyncEffects.vue'

const KINDS: Record<SchemaDifference['kind'], { label: string; tone: Tone }> = {
  added: { label: 'Added', tone: 'success' },
  removed: { label: 'Removed', tone: 'danger' },
  changed: { label: 'Changed', tone: 'warning' },
}
const ROWS_PER_PAGE = 50

const { game } = defineProps<{ game: RunningGame }>()

const { close } = useDialog()
const project = useProject()
const accepted = ref<Record<string, boolean>>({})
const shownRows = ref(ROWS_PER_PAGE)

const { result, failure, isCurrent, isApplying, apply, repeat } = usePreview(
  (): SyncOptions => ({
    choice: { pid: game.pid, source: game.source },
    rename: Object.keys(accepted.value).filter((from) => accepted.value[from]),
  }),
  (options): Promise<SyncResult> =>
    api.syncProject(options.dryRun ? options : { ...options, digest: result.value?.digest }),
)

const nameOf = (table: string, id: string): string => project.game?.catalog.nameOf(table, id) ?? id

async function sync(): Promise<void> {
  const synced = await apply()
  if (!synced) return repeat()
  close()
  await useLibrary().announce(`Synced with ${describeBuild(synced)}.`, synced)
}
</script>

<template>
  <UiDialog
    title="Sync with the game"
    :description="`Brings the project's schema and catalog in line with ${describeBuild(game)}.`"
    size="large"
    :busy="isApplying"
    @submit="sync"
  >
    <UiNotice v-if="failure" tone="danger">
      {{ failure.message }}
      <template v-if="!result" #actions><UiButton small @click="repeat">Try again</UiButton></template>
    </UiNotice>
    <template v-if="result?.differs">
      <SyncEffects :result />
      <template v-if="result.tables.length + result.renames.length > 0">
        <h3>Catalog</h3>
        <CatalogChanges v-model="accepted" :changes="result" source="game" :name-of />
      </template>
      <template v-if="result.schema.length > 0">
        <h3>Schema</h3>
        <table class="table" aria-label="Changes to the schema">
          <tbody>
            <tr v-for="{ kind, path, message } in result.schema.slice(0, shownRows)" :key="path">
              <td class="narrow">
                <UiBadge :tone="KINDS[kind].tone">{{ KINDS[kind].label }}</UiBadge>
              </td>
              <td class="message">{{ message }}</td>
            </tr>
          </tbody>
        </table>
        <UiShowMore v-model="shownRows" :total="result.schema.length" :step="ROWS_PER_PAGE" />
      </template>
    </template>
    <UiEmpty v-else-if="result" :icon="CircleCheck" title="The project is in line with the game" />
    <UiProgress v-else-if="!failure" label="Comparing with the game" />
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isApplying" :disabled="!isCurrent || !result?.differs"
        >Sync</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.message {
  overflow-wrap: anywhere;
}
</style>
