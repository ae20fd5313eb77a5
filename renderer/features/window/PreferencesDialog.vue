<script setup lang="ts">
import { Monitor, Moon, Sun } from '@lucide/vue'
import { ref } from 'vue'
import { api } from '../../host/api'
import { useLayout, type Theme } from '../../stores/layout'
import { useDialog } from '../../ui/dialogs'
import type { Option } from '../../ui/types'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useTask } from '../../ui/use-task'
import { joinCommand, splitCommand } from './command-words'

const THEMES: Option<Theme>[] = [
  { value: 'system', label: 'System', icon: Monitor },
  { value: 'dark', label: 'Dark', icon: Moon },
  { value: 'light', label: 'Light', icon: Sun },
]

const layout = useLayout()
const { close } = useDialog()
const { run, isBusy, failure } = useTask()

const theme = ref(layout.theme)
const checkout = ref('')
let storedCheckout = ''
void run(async () => (checkout.value = storedCheckout = joinCommand(await api.readCheckoutCommand())))

async function save(): Promise<void> {
  if (checkout.value !== storedCheckout) await api.setCheckoutCommand(splitCommand(checkout.value))
  layout.theme = theme.value
  close()
}
</script>

<template>
  <UiDialog
    title="Preferences"
    description="These are yours alone, and apply to every project."
    @submit="run(save)"
  >
    <UiField label="Theme"><UiSegmented v-model="theme" :options="THEMES" /></UiField>
    <UiField
      label="Check-out command"
      hint="Runs when a save meets read-only files, with their paths appended. With p4 edit, files are also added, moved and deleted. No shell is involved; put a path with spaces in double quotes."
    >
      <UiInput v-model="checkout" class="mono" placeholder="p4 edit" :disabled="isBusy" />
    </UiField>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :disabled="isBusy">Save</UiButton>
    </template>
  </UiDialog>
</template>
