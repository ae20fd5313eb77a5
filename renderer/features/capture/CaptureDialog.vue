<script setup lang="ts">
import type { HeldSave } from '#shared/api/sources'
import { findByName, nameProblem } from '#shared/formats/preset/name'
import type { SaveSource } from '#shared/operations/sources/save-source'
import type { Answers } from '#shared/setup/questions/question'
import { Camera } from '@lucide/vue'
import { computed, onMounted, reactive, ref, shallowRef, watch } from 'vue'
import QuestionList from '../../components/QuestionList.vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { openDialog, useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'
import { useGames } from '../games/store'
import NameField from '../library/NameField.vue'
import SourcePicker from '../sources/SourcePicker.vue'
import CapturedCharacter from './CapturedCharacter.vue'
import StripRules from './StripRules.vue'
import { useHeldSave } from './use-held-save'

/** `into` is the preset to recapture, and `file` a save to read at once. */
const { into, file } = defineProps<{ into?: string; file?: string }>()

const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const library = useLibrary()
const documents = useDocuments()
const project = useProject()
const { held, hold } = useHeldSave()

const source = shallowRef<SaveSource | undefined>(file ? { kind: 'file', path: file } : undefined)
const name = ref(into ?? '')
const withIcon = ref(true)
/** The optional rules that the user has ticked or unticked. The rest are as an existing preset remembers them. */
const ticks = reactive(new Map<string, boolean>())
const answers = ref<Answers>({})

const existing = computed(() => findByName(library.presets, name.value))
const existingName = computed(() => existing.value?.name)
const problem = computed(() => {
  if (existing.value?.card?.locked) return `${existing.value.name} is locked, so its payload cannot change.`
  return existing.value || !name.value ? undefined : nameProblem(name.value)
})
const hint = computed(() =>
  existing.value
    ? 'This preset exists. Its card and your edits are kept, and you review the changes next.'
    : undefined,
)

/** Stays the same array while its rules do, so that typing a name does not strip the save again with every key. */
const strip = computed((previous?: string[]) => {
  const rules = (project.game?.settings.strip ?? [])
    .filter(({ id, optional }) => optional && (ticks.get(id) ?? existing.value?.card?.strip?.includes(id)))
    .map(({ id }) => id)
  return previous?.join() === rules.join() ? previous : rules
})
const stripChoice = computed(() => ({ strip: strip.value, preset: existingName.value }))
const { result: preview, failure: previewFailure } = useRequest(
  () => held.value && api.previewStrip({ saveId: held.value.saveId, ...stripChoice.value }),
)

// Keep the error on screen when a crashed game drops out of the list.
watch(source, (chosen) => chosen && (failure.value = undefined))

async function readCharacter(from: SaveSource): Promise<void> {
  await hold({ source: from, ...stripChoice.value })
  if (from.kind === 'game') useGames().lastChoice = from
}

async function create({ saveId }: HeldSave): Promise<void> {
  const result = await api.captureNewPreset({
    saveId,
    name: name.value,
    strip: strip.value,
    withIcon: withIcon.value,
  })
  await library.announce(`Captured ${result.name}.`, result)
  await documents.open(result.name)
  close()
}

async function recapture({ saveId }: HeldSave, name: string): Promise<void> {
  if (!(await documents.saveOrDiscard([name]))) return
  const request = { saveId, name, strip: strip.value }
  if (!(await openDialog<unknown>(() => import('../recapture/RecaptureDialog.vue'), request))) return
  await documents.open(name)
  close()
}

/** The answers become strip rules first, so that a value to be stripped is never written. */
async function saveAnswers({ saveId }: HeldSave): Promise<boolean> {
  const asked = preview.value?.questions.map(({ id }) => id) ?? []
  const given = Object.entries(answers.value).filter(([id]) => asked.includes(id))
  if (given.length === 0) return true
  if (!(await documents.saveOrDiscard())) return false
  await api.answerQuestions({ answers: Object.fromEntries(given), saveId })
  answers.value = {}
  return true
}

function submit(): Promise<void> {
  return run(async () => {
    if (!held.value) return source.value && readCharacter(source.value)
    if (!(await saveAnswers(held.value))) return
    return existing.value ? recapture(held.value, existing.value.name) : create(held.value)
  })
}

// Reading changes nothing, so the dialog can be closed even while a game hangs.
const isWriting = computed(() => isBusy.value && held.value !== undefined)

if (file) onMounted(submit)
</script>

<template>
  <UiDialog
    :title="into ? `Recapture ${documents.titleOf(into)}` : 'Capture a character'"
    :busy="isWriting"
    @submit="submit"
  >
    <SourcePicker v-show="!held || !preview" v-model="source" class="source" />
    <template v-if="held && preview">
      <CapturedCharacter v-model="withIcon" :held :summary="preview.summary" :offers-icon="!existing" />
      <UiNotice v-for="note in preview.notes" :key="note" tone="warning">{{ note }}</UiNotice>
      <NameField v-if="!into" v-model="name" label="Preset name" :hint :error="problem" />
      <section v-if="preview.questions.length > 0">
        <h3 class="section-title">Identity or game data?</h3>
        <QuestionList v-model="answers" :questions="preview.questions" :choices="['strip', 'keep']" />
      </section>
      <StripRules
        :stripped="preview.stripped"
        :chosen="strip"
        :asked="preview.questions.map(({ id }) => id)"
        @tick="(id, isTicked) => ticks.set(id, isTicked)"
      />
    </template>
    <UiNotice v-if="failure ?? previewFailure" tone="danger">{{
      (failure ?? previewFailure)?.message
    }}</UiNotice>
    <template #footer>
      <UiButton v-if="held" variant="ghost" :disabled="isBusy" @click="held = undefined">Back</UiButton>
      <span class="grow" />
      <UiButton :disabled="isWriting" @click="close()">Cancel</UiButton>
      <UiButton
        v-if="held"
        type="submit"
        variant="primary"
        :busy="isBusy"
        :disabled="!name || problem !== undefined"
      >
        {{ existing ? 'Review changes' : 'Create preset' }}
      </UiButton>
      <UiButton v-else type="submit" variant="primary" :icon="Camera" :busy="isBusy" :disabled="!source"
        >Capture</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.source {
  height: 290px;
  overflow-y: auto;
}
</style>
