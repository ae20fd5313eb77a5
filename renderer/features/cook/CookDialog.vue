<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { countSeverities } from '#shared/findings/finding'
import { MANIFEST_FILE } from '#shared/formats/cooked'
import { audienceOf, concernsCook, menuOf, type CookResult } from '#shared/operations/cook/summary'
import { FolderOpen, Package } from '@lucide/vue'
import { computed, reactive, shallowRef, watch } from 'vue'
import ProgressLine from '../../components/ProgressLine.vue'
import { api, IS_DESKTOP, onEvent } from '../../host/api'
import { remembered } from '../../host/remembered'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import { usePreview } from '../../ui/use-preview'
import { useAudiences } from '../card/audience'
import BuildPicker from '../card/BuildPicker.vue'
import ProblemList from '../problems/ProblemList.vue'
import ReleaseOverview from './ReleaseOverview.vue'

const { close } = useDialog()
const { root } = useProject()

const audiences = useAudiences()

const choice = remembered<string>(`cook.target ${root}`, audiences.builds.length > 0 ? '' : 'shipping')
const audience = computed(() => audiences.audienceOf(choice.value))
/** Each named build has a folder of its own, so that one never takes the place of another by a slip. */
const folder = computed(() => {
  const { name } = audience.value
  return name === undefined
    ? remembered<string>(`cook.out ${root}`, 'cooked')
    : remembered<string>(`cook.out ${root} ${name}`, `cooked-${name.replace(/[^\p{L}\d_-]+/gu, '-')}`)
})

const form = reactive({
  choice,
  out: computed({ get: () => folder.value.value, set: (out) => (folder.value.value = out) }),
  DevOnly: remembered<boolean>(`cook.withoutDevOnly ${root}`, false),
  Hidden: remembered<boolean>(`cook.withoutHidden ${root}`, false),
  strict: remembered<boolean>(`cook.strict ${root}`, false),
})

function request(): Omit<Parameters<typeof api.cook>[0], 'dryRun'> | undefined {
  const { name: build, target } = audience.value
  const out = form.out.trim()
  const exclude = (['DevOnly', 'Hidden'] as const).filter((availability) => form[availability])
  return out ? { out, build, target, exclude, strict: form.strict } : undefined
}

const cooked = shallowRef<CookResult>()
const {
  result: preview,
  failure,
  isCurrent,
  isApplying,
  apply,
  repeat,
} = usePreview(request, (asked): Promise<CookResult> => {
  const shown = asked.dryRun ? undefined : preview.value
  return api.cook({ ...asked, expectedMenu: shown && menuOf(shown.summary) })
})
const result = computed(() => cooked.value ?? preview.value)
const problems = computed(() => result.value?.findings.filter(concernsCook) ?? [])
const blockers = computed(() => {
  const { error, warning } = countSeverities(problems.value)
  return error > 0 ? countOf(error, 'error') : countOf(warning, 'warning')
})

function previewAgain(): void {
  cooked.value = undefined
  repeat()
}

watch(form, () => (cooked.value = undefined))
onEvent('presetsChanged', ({ names }) => names.length > 0 && previewAgain())
onEvent('projectChanged', previewAgain)

async function cook(): Promise<void> {
  cooked.value = await apply()
  if (!cooked.value) repeat()
}
</script>

<template>
  <UiDialog
    title="Cook"
    description="Checks the library and writes it for a build, all or nothing."
    size="large"
    :busy="isApplying"
    @submit="cook"
  >
    <fieldset class="options" :disabled="isApplying">
      <UiField label="Build"><BuildPicker v-model="form.choice" /></UiField>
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
    <div class="outcome stack" :aria-busy="result && !isCurrent">
      <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
      <UiNotice v-else-if="result && !result.passed" tone="danger"
        >Nothing can be cooked because of {{ blockers }}. Click a problem to go to it.</UiNotice
      >
      <UiNotice v-else-if="cooked" tone="success">
        Cooked {{ countOf(cooked.summary.listed.length + cooked.summary.unlisted.length, 'preset') }} for
        {{ audienceOf(cooked.summary) }}: {{ countOf(cooked.written.length, 'file') }} written,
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
        :busy="isApplying"
        :disabled="!isCurrent || result?.passed === false"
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
.outcome[aria-busy='true'] {
  opacity: 0.5;
}
</style>
