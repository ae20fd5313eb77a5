<script setup lang="ts">
import { CONVERTER_GUIDE } from '#shared/formats/saves/converters'
import type { FromSavesOptions } from '#shared/setup/from-saves'
import { WandSparkles } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { api } from '../../host/api'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import { usePreview } from '../../ui/use-preview'
import { useTask } from '../../ui/use-task'
import ConverterField from './ConverterField.vue'
import IdentityStep from './IdentityStep.vue'
import SaveFiles from './SaveFiles.vue'
import { emptySheetForm, sheetRequest } from './sheet-form'
import SheetSetup from './SheetSetup.vue'

const DESCRIPTIONS = {
  sheet: 'Step 1 of 2: the character sheet, worked out from your saves and tables. They are only read.',
  identity: 'Step 2 of 2: where the project goes, and what a capture takes out of a save.',
}

const { close } = useDialog<{ folder: string; file?: string }>()
const creating = useTask()
const step = ref<keyof typeof DESCRIPTIONS>('sheet')
const [from, catalog] = [ref<string[]>([]), ref<string[]>([])]
const [name, folder, converter] = [ref(''), ref(''), ref('')]
const sheet = ref(emptySheetForm())
const choices = reactive<Required<Pick<FromSavesOptions, 'rules' | 'encoded'>>>({ rules: {}, encoded: {} })

const request = computed(() => ({
  ...sheetRequest(sheet.value),
  from: from.value,
  catalog: catalog.value,
  converter: converter.value || undefined,
}))
const {
  result: proposal,
  failure,
  isCurrent,
  repeat,
} = usePreview(
  () => (from.value.length > 0 ? { ...request.value, folder: '.' } : undefined),
  api.createFromSaves,
)
watch(proposal, (found) => {
  if (!found) return
  const kept = new Map(Object.entries(choices.rules))
  choices.rules = Object.fromEntries(
    found.strip.flatMap(({ id, question }) => {
      const choice = kept.get(id) ?? (question === undefined ? 'always' : undefined)
      return choice ? [[id, choice]] : []
    }),
  )
  choices.encoded = Object.fromEntries(
    Object.entries(choices.encoded).filter(([path]) => found.encoded.includes(path)),
  )
})

const needsConverter = computed(() =>
  [failure.value?.message, ...(proposal.value?.notes ?? [])].some((text) => text?.includes(CONVERTER_GUIDE)),
)
const canGoOn = computed(() => isCurrent.value && (step.value === 'sheet' || folder.value.trim() !== ''))

async function goOn(): Promise<void> {
  if (!canGoOn.value) return
  if (step.value === 'sheet') return void (step.value = 'identity')
  const options = { ...request.value, ...choices, name: name.value, folder: folder.value.trim() }
  const created = await creating.run(() =>
    api.createFromSaves(JSON.parse(JSON.stringify(options)) as FromSavesOptions),
  )
  if (created) close({ folder: created.project, file: from.value[0] })
}
</script>

<template>
  <UiDialog
    title="New project from saves"
    :description="DESCRIPTIONS[step]"
    :size="step === 'sheet' ? 'full' : 'large'"
    :busy="creating.isBusy.value"
    @submit="goOn"
  >
    <SheetSetup v-if="step === 'sheet'" v-model="sheet" :proposal="proposal?.sheet" :failure>
      <SaveFiles v-model="from">Several are better than one.</SaveFiles>
      <ConverterField v-model="converter" :is-wanted="needsConverter" @redefined="repeat" />
      <SaveFiles v-model="catalog" noun="tables">Optional: names and sizes.</SaveFiles>
      <template #empty>
        <UiEmpty
          :icon="WandSparkles"
          :title="from.length > 0 ? 'Reading the saves…' : 'Add a save to see its character here'"
        >
          An Unreal .sav will do, or any file that holds JSON, even compressed or in base64. Tables are
          DataTable exports, gameplay tag lists or spreadsheets.
        </UiEmpty>
      </template>
    </SheetSetup>
    <template v-else>
      <div class="names">
        <UiField label="Game's name"><UiInput v-model="name" placeholder="As the folder is named" /></UiField>
        <UiField label="Project folder">
          <UiPathInput
            v-model="folder"
            kind="folder"
            title="Choose the project's folder"
            placeholder="A new or empty folder"
          />
        </UiField>
      </div>
      <UiNotice v-if="creating.failure.value" tone="danger">{{ creating.failure.value.message }}</UiNotice>
      <IdentityStep
        v-if="proposal"
        v-model:rules="choices.rules"
        v-model:encoded="choices.encoded"
        :proposal
      />
    </template>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton v-if="step === 'identity'" @click="step = 'sheet'">Back</UiButton>
      <UiButton type="submit" variant="primary" :busy="creating.isBusy.value" :disabled="!canGoOn">
        {{ step === 'sheet' ? 'Next' : 'Create the project' }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: 1fr 2fr;
  gap: var(--space-4);
}
</style>
