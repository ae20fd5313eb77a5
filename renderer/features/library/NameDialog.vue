<script setup lang="ts">
import { findByName, nameProblem } from '#shared/formats/preset/name'
import type { WriteResult } from '#shared/formats/preset/stored'
import { computed, ref } from 'vue'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useTask } from '../../ui/use-task'
import NameField from './NameField.vue'

export interface NameRequest {
  title: string
  description: string
  action: string
  initial: string
  /** The preset that is being renamed, whose own name does not count as taken. */
  own?: string
  write: (name: string) => Promise<WriteResult>
}

const { initial, own, write } = defineProps<NameRequest>()
const { close } = useDialog<string>()
const { run, isBusy, failure } = useTask()

const others = useLibrary().presets.filter(({ name }) => name !== own)
const name = ref(initial)
const problem = computed(() => {
  const holder = findByName(others, name.value)
  return nameProblem(name.value) ?? (holder && `${holder.name} already goes by this name.`)
})

async function submit(): Promise<void> {
  if (await run(() => write(name.value))) close(name.value)
}
</script>

<template>
  <UiDialog :title :description size="small" :busy="isBusy" @submit="submit">
    <NameField v-model="name" label="Name" :error="problem" />
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isBusy" :disabled="Boolean(problem) || name === own">{{
        action
      }}</UiButton>
    </template>
  </UiDialog>
</template>
