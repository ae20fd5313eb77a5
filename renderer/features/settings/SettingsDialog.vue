<script setup lang="ts">
import type { StoredSettings } from '#shared/api/setup'
import type { GameModel } from '#shared/formats/project/game-model'
import { isObject } from '#shared/json/value'
import { computed, nextTick, provide, ref, useTemplateRef } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { DIALOG, useDialog } from '../../ui/dialogs'
import { confirm } from '../../ui/questions'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiTabs from '../../ui/UiTabs.vue'
import { useTask } from '../../ui/use-task'
import { EditedSettings, provideEditedSettings, type SettingProblem } from './edited-settings'
import { SECTIONS } from './sections'
import SettingFields from './SettingFields.vue'
import SettingsJson from './SettingsJson.vue'
import SettingsPreview from './SettingsPreview.vue'
import { PROJECT_SPEC } from './spec'

const { stored } = defineProps<{ stored: StoredSettings }>()

const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const edited = provideEditedSettings(
  new EditedSettings(stored.text, useProject().game as GameModel, useLibrary().names),
)
const { problems, mistake } = edited

const hasForms = computed(() => isObject(edited.value.value))
const active = ref(hasForms.value ? 'strip' : 'json')
const section = computed(() => SECTIONS.find(({ value }) => value === active.value) ?? SECTIONS[0])
const isDirty = computed(() => edited.text.value !== stored.text)

const json = useTemplateRef('json')
async function goTo(problem: SettingProblem): Promise<void> {
  const home = SECTIONS.find(({ fields }) => fields.includes(String(problem.path[0])))
  if (active.value !== 'json') active.value = home?.value ?? 'json'
  edited.revealed.value = problem.path
  await nextTick()
  json.value?.goTo(problem)
}

async function save(hash = stored.hash): Promise<void> {
  const result = await run(() => api.saveSettings({ text: edited.text.value, hash }))
  if (!result) return
  close()
  await useLibrary().announce('Saved the project settings.', result)
}

async function overwrite(): Promise<void> {
  await save((await api.readSettings()).hash)
}

async function leave(): Promise<void> {
  const question = { title: 'Discard your changes?', message: 'The project settings have not been saved.' }
  if (!isDirty.value || (await confirm({ ...question, action: 'Discard', danger: true }))) close()
}
provide(DIALOG, { close: leave })
</script>

<template>
  <UiDialog title="Project settings" size="full" :busy="isBusy">
    <div class="panes" :class="{ 'of-views': section.preview === 'views' }">
      <UiTabs v-model="active" :options="SECTIONS" label="Sections" class="sections">
        <div class="form stack">
          <p class="muted">{{ section.about }}</p>
          <SettingsJson v-if="active === 'json'" ref="json" />
          <SettingFields v-else-if="hasForms" :path="[]" :spec="PROJECT_SPEC" :only="section.fields" />
          <UiEmpty v-else title="The project file is not valid JSON"
            >Put it right in the JSON tab first.</UiEmpty
          >
        </div>
      </UiTabs>
      <SettingsPreview :shows="section.preview" />
    </div>
    <UiNotice v-if="failure" tone="danger">
      {{ failure.message }}
      <template v-if="failure.code === 'file-changed'" #actions
        ><UiButton small @click="overwrite">Overwrite it</UiButton></template
      >
    </UiNotice>
    <template #footer>
      <ul class="problems grow" aria-label="Problems of the settings" aria-live="polite">
        <li v-for="(problem, index) in problems" :key="index">
          <button type="button" class="row" @click="goTo(problem)">
            <SeverityIcon :severity="problem.severity" />
            <span
              >{{ problem.message }}
              <span v-if="!mistake" class="muted"
                >Line {{ problem.line }}, column {{ problem.column }}</span
              ></span
            >
          </button>
        </li>
      </ul>
      <UiButton @click="leave">Cancel</UiButton>
      <UiButton variant="primary" :busy="isBusy" :disabled="!isDirty || mistake !== undefined" @click="save()"
        >Save</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  gap: var(--space-4);
  min-height: 0;
}
.panes.of-views {
  grid-template-columns: minmax(550px, 1fr) minmax(0, 1fr);
}
.sections {
  min-height: 0;
}
.sections > :deep(.list) {
  padding: 0;
}
.form {
  flex: 1;
  min-height: 0;
  padding: var(--space-3) var(--space-2) 0 0;
  overflow-y: auto;
}
.problems {
  max-height: 60px;
  overflow-y: auto;
}
.problems button:hover {
  text-decoration: underline;
}
</style>
