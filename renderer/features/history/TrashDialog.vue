<script setup lang="ts">
import { formatMoment } from '#shared/base/wording'
import type { TrashedPreset } from '#shared/formats/preset/history'
import { Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api } from '../../host/api'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiShowMore from '../../ui/UiShowMore.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'
import { showRestored } from './restore'

const PAGE = 100

const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const { result: listing, failure: listFailure, repeat } = useRequest(() => api.listTrash())

const limit = ref(PAGE)
const trash = computed(() => listing.value?.trash)

async function bringBack({ id }: TrashedPreset): Promise<void> {
  await run(async () => showRestored(await api.restoreDeleted({ id })))
  repeat()
}
</script>

<template>
  <UiDialog
    title="Trash"
    description="Presets that were deleted on this machine. Each comes back with its history."
  >
    <UiNotice v-if="failure ?? listFailure" tone="danger">{{ (failure ?? listFailure)?.message }}</UiNotice>
    <UiNotice v-for="problem in listing?.problems" :key="problem" tone="warning">{{ problem }}</UiNotice>
    <table v-if="trash?.length" class="table">
      <thead>
        <tr>
          <th scope="col">Preset</th>
          <th scope="col" colspan="2">Deleted</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="preset in trash.slice(0, limit)" :key="preset.id">
          <td class="name">
            {{ preset.displayName }} <span :class="{ muted: preset.displayName }">{{ preset.name }}</span>
          </td>
          <td class="muted">{{ formatMoment(preset.deletedAt) }}</td>
          <td class="action">
            <UiButton
              small
              :disabled="isBusy"
              :aria-label="`Restore ${preset.name}`"
              @click="bringBack(preset)"
              >Restore</UiButton
            >
          </td>
        </tr>
      </tbody>
    </table>
    <UiEmpty v-else-if="listing?.problems.length === 0" :icon="Trash2" title="The trash is empty" />
    <UiShowMore v-model="limit" :total="trash?.length ?? 0" :step="PAGE" />
    <template #footer><UiButton @click="close()">Close</UiButton></template>
  </UiDialog>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}
.table .action {
  text-align: right;
}
</style>
