<script setup lang="ts">
import { capitalize, countOf } from '#shared/base/wording'
import { countSeverities } from '#shared/findings/finding'
import { MANIFEST_FILE } from '#shared/formats/cooked'
import { TARGETS, type Target } from '#shared/formats/preset/availability'
import type { CookResult } from '#shared/operations/cook/summary'
import { FolderOpen, Package } from '@lucide/vue'
import { watchDebounced } from '@vueuse/core'
import { computed, reactive, shallowRef, watch } from 'vue'
import ProgressLine from '../../components/ProgressLine.vue'
import { api, IS_DESKTOP } from '../../host/api'
import { remembered } from '../../host/remembered'
import { useProject } from '../../stores/project'
import { singleFlight } from '../../stores/single-flight'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useTask } from '../../ui/use-task'
import ProblemList from '../problems/ProblemList.vue'
import ReleaseOverview from './ReleaseOverview.vue'

const BUILDS = TARGETS.map((value) => ({ value, label: capitalize(value) }))
const PREVIEW_DELAY_MS = 250

const { close } = useDialog()
const { root } = useProject()
const previewing = useTask()
const cooking = useTask()

const form = reactive({
  out: remembered<string>(`cook.out ${root}`, 'cooked'),
  target: remembered<Target>(`cook.target ${root}`, 'shipping'),
  DevOnly: remembered<boolean>(`cook.withoutDevOnly ${root}`, false),
  Hidden: remembered<boolean>(`cook.withoutHidden ${root}`, false),
  strict: remembered<boolean>(`cook.strict ${root}`, false),
})

function request(dryRun: boolean): Promise<CookResult> {
  const { out, target, strict } = form
  const exclude = (['DevOnly', 'Hidden'] as const).filter((availability) => form[availability])
  return api.cook({ out: out.trim(), target, exclude, strict, dryRun })
}

const preview = shallowRef<CookResult>()
const cooked = shallowRef<CookResult>()
const result = computed(() => cooked.value ?? preview.value)
const failure = computed(() => cooking.failure.value ?? previewing.failure.value)
const problems = computed(() => result.value?.findings.filter(({ severity }) => severity !== 'info') ?? [])
const blockers = computed(() => {
  const { error, warning } = countSeverities(problems.value)
  return error > 0 ? countOf(error, 'error') : countOf(warning, 'warning')
})

const updatePreview = singleFlight(async () => {
  preview.value = form.out.trim() ? await previewing.run(() => request(true)) : undefined
})
void updatePreview()
watchDebounced(form, updatePreview, { debounce: PREVIEW_DELAY_MS })
watch(form, () => (cooked.value = cooking.failure.value = undefined))

async function cook(): Promise<void> {
  cooked.value = await cooking.run(() => request(false))
}
</script>

<template>
  <UiDialog
    title="Cook"
    description="Checks the library and writes it for a build, all or nothing."
    size="large"
    :busy="cooking.isBusy.value"
    @submit="cook"
  >
    <fieldset class="options" :disabled="cooking.isBusy.value">
      <UiField label="Build"><UiSegmented v-model="form.target" :options="BUILDS" /></UiField>
      <UiField label="Output folder"
        ><UiPathInput
          v-model="form.out"
          kind="folder"
          title="Choose the output folder"
          placeholder="A full path, or one within the project"
      /></UiField>
      <div class="ticks row">
        <UiCheckbox v-model="form.DevOnly">Leave out dev-only presets</UiCheckbox>
        <UiCheckbox v-model="form.Hidden">Leave out hidden presets</UiCheckbox>
        <UiCheckbox v-model="form.strict">Stop on warnings too</UiCheckbox>
      </div>
    </fieldset>
    <div class="outcome stack">
      <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
      <UiNotice v-else-if="result && !result.passed" tone="danger"
        >Nothing can be cooked because of {{ blockers }}. Click a problem to go to it.</UiNotice
      >
      <UiNotice v-else-if="cooked" tone="success">
        Cooked {{ countOf(cooked.summary.listed.length + cooked.summary.unlisted.length, 'preset') }} for
        {{ cooked.summary.target }}: {{ countOf(cooked.written.length, 'file') }} written,
        {{ cooked.removed.length }} removed.
        <template v-if="IS_DESKTOP" #actions>
          <UiButton
            :icon="FolderOpen"
            small
            @click="api.showInFolder({ path: `${form.out.trim()}/${MANIFEST_FILE}` })"
            >Show in folder</UiButton
          >
        </template>
      </UiNotice>
      <ProblemList v-if="problems.length > 0" :findings="problems" @go="close()" />
      <ReleaseOverview v-if="result?.passed" :summary="result.summary" />
    </div>
    <template #footer>
      <div class="grow"><ProgressLine class="muted small" /></div>
      <UiButton @click="close()">{{ cooked?.passed ? 'Done' : 'Cancel' }}</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :icon="Package"
        :busy="cooking.isBusy.value"
        :disabled="!form.out.trim() || result?.passed === false"
        >Cook</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-3) var(--space-4);
  padding: var(--space-2) 0 var(--space-4);
  border-bottom: 1px solid var(--border);
}
.ticks {
  grid-column: 1 / -1;
  gap: var(--space-5);
}
.outcome {
  flex: none;
  min-height: 250px;
}
</style>
