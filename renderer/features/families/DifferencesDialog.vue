<script setup lang="ts">
import type { VariantDifference } from '#shared/operations/families/differences'
import { Equal } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useDocuments } from '../../stores/documents'
import type { OpenPreset } from '../../stores/open-preset'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiLongList from '../../ui/UiLongList.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useTask } from '../../ui/use-task'
import ChangeLines from '../recapture/ChangeLines.vue'
import type { Differences } from './use-differences'

const { preset, base, differences } = defineProps<{
  preset: OpenPreset
  base: string
  differences: Differences
}>()
const { close } = useDialog()
const { run, failure } = useTask()
const baseTitle = useDocuments().titleOf(base)

const all = computed(() => differences.all.value ?? [])
/** The list that a place was last put back from, which is out of date until the next one comes. */
const spent = shallowRef<readonly VariantDifference[]>()

async function putBack(difference: VariantDifference): Promise<void> {
  spent.value = all.value
  await run(() => differences.putBack(difference))
  if (failure.value) spent.value = undefined
}
</script>

<template>
  <UiDialog
    :title="`Where ${preset.title} differs`"
    :description="`Each line says what putting it back to ${baseTitle} would do.`"
  >
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <UiNotice v-if="preset.isLocked">It is locked, so nothing can be put back.</UiNotice>
    <UiLongList v-if="all.length > 0" v-slot="{ shown }" :items="all" aria-label="Differences">
      <li v-for="difference in shown" :key="difference.id" class="row">
        <span class="grow"><ChangeLines :changes="difference.changes" /></span>
        <UiButton small :disabled="preset.isLocked || spent === all" @click="putBack(difference)"
          >Put back</UiButton
        >
      </li>
    </UiLongList>
    <UiEmpty v-else :icon="Equal" title="No differences"
      >It holds the same values as {{ baseTitle }}.</UiEmpty
    >
    <template #footer><UiButton @click="close()">Close</UiButton></template>
  </UiDialog>
</template>

<style scoped>
li {
  padding: var(--space-2) 0;
  border-top: 1px solid var(--border);
}
</style>
