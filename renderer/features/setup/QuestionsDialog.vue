<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import type { Answers } from '#shared/setup/questions/question'
import { CircleCheck } from '@lucide/vue'
import { computed, ref } from 'vue'
import QuestionList from '../../components/QuestionList.vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'

const { close } = useDialog()
const library = useLibrary()
const { run, isBusy, failure } = useTask()
const { result: questions, failure: listFailure } = useRequest(() => api.listQuestions())
const answers = ref<Answers>({})
const count = computed(() => Object.keys(answers.value).length)

async function save(): Promise<void> {
  const result = count.value > 0 && (await run(() => api.answerQuestions({ answers: { ...answers.value } })))
  if (!result) return
  close()
  const cleaned = result.presets.filter(({ status }) => status === 'changed').length
  const failures = result.presets.flatMap(({ name, error }) => (error ? `${name}: ${error.message}` : []))
  const deed = `Answered ${countOf(count.value, 'question')}${cleaned > 0 ? ` and cleaned ${countOf(cleaned, 'preset')}` : ''}.`
  await library.announce([deed, ...result.notes, ...failures].join(' '), result)
}
</script>

<template>
  <UiDialog
    title="Identity or game data?"
    description="These values may say who played, or when. Stripping also cleans the presets that you have. You can undo it."
    :busy="isBusy"
    @submit="save"
  >
    <UiNotice v-if="failure ?? listFailure" tone="danger">{{ (failure ?? listFailure)?.message }}</UiNotice>
    <QuestionList v-if="questions?.length" v-model="answers" :questions />
    <UiEmpty v-else-if="questions" :icon="CircleCheck" title="There are no open questions">
      A capture asks when it finds a doubtful value.
    </UiEmpty>
    <UiEmpty v-else-if="!listFailure" title="Reading the presets…" />
    <template #footer>
      <UiButton @click="close()">{{ questions?.length ? 'Cancel' : 'Close' }}</UiButton>
      <UiButton
        v-if="questions?.length"
        type="submit"
        variant="primary"
        :busy="isBusy"
        :disabled="count === 0"
      >
        Save {{ count > 0 ? countOf(count, 'answer') : 'answers' }}
      </UiButton>
    </template>
  </UiDialog>
</template>
