<script setup lang="ts">
import type { Programs } from '#shared/formats/programs'
import { Monitor, Moon, Sun } from '@lucide/vue'
import { ref } from 'vue'
import { api } from '../../host/api'
import { useLayout, type Theme } from '../../stores/layout'
import { useProject } from '../../stores/project'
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
import ConverterList from './ConverterList.vue'
import { fromForm, toForm, type ProgramForm } from './program-form'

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
const settings = useProject().game?.settings
const programs = ref<ProgramForm>()
let storedPrograms: Programs = {}
void run(async () => {
  checkout.value = storedCheckout = joinCommand(await api.readCheckoutCommand())
  storedPrograms = await api.readPrograms()
  programs.value = toForm(storedPrograms, settings)
})

async function save(): Promise<void> {
  if (programs.value && JSON.stringify(programs.value) !== JSON.stringify(toForm(storedPrograms, settings)))
    await api.setPrograms(fromForm(programs.value, storedPrograms, settings?.name))
  if (checkout.value !== storedCheckout) await api.setCheckoutCommand(splitCommand(checkout.value))
  layout.theme = theme.value
  close()
}
</script>

<template>
  <UiDialog
    title="Preferences"
    description="These are yours alone. Commands run without a shell: put a path with spaces in double quotes."
    @submit="run(save)"
  >
    <UiField label="Theme"><UiSegmented v-model="theme" :options="THEMES" /></UiField>
    <UiField
      label="Check-out command"
      hint="Runs when a save meets read-only files, with their paths appended. With p4 edit, files are also added, moved and deleted."
    >
      <UiInput v-model="checkout" class="mono" placeholder="p4 edit" :disabled="isBusy" />
    </UiField>
    <template v-if="programs">
      <UiField
        v-if="settings"
        :label="`Command that starts ${settings.name}`"
        hint="With it, Play can start the game when it is not running."
      >
        <UiInput v-model="programs.launch" class="mono" placeholder="C:\Builds\Game.exe -windowed" />
      </UiField>
      <ConverterList v-model="programs.converters" />
    </template>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :disabled="isBusy">Save</UiButton>
    </template>
  </UiDialog>
</template>
