<script setup lang="ts">
import { describeStates } from '#shared/findings/baseline'
import { failsVerify, markAgainst, type EarlierResult } from '#shared/operations/verify/baseline'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { describeTally, type VerifyResult } from '#shared/operations/verify/report'
import { BadgeCheck, FileDown } from '@lucide/vue'
import { computed, ref, shallowReactive, shallowRef } from 'vue'
import { api, onEvent } from '../../host/api'
import { useDialog } from '../../ui/dialogs'
import { pickPath } from '../../ui/pick-path'
import { toast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiLongList from '../../ui/UiLongList.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiProgress from '../../ui/UiProgress.vue'
import { useTask } from '../../ui/use-task'
import GamePicker from '../games/GamePicker.vue'
import { useGames } from '../games/store'
import { subjectOf } from '../library/preset-words'
import VerifyRow from './VerifyRow.vue'

const ORDER = ['failed', 'passed', 'skipped']

const { names } = defineProps<{ names: readonly string[] }>()

const { close } = useDialog()
const { run, isBusy, failure } = useTask()

const choice = shallowRef<GameChoice>()
const isRunning = ref(false)
const results = shallowReactive(new Map<string, VerifyResult>())
const earlier = shallowRef<EarlierResult[]>()
const rows = computed(() =>
  [...results.values()]
    .map((result) => (earlier.value ? markAgainst(earlier.value, result) : result))
    .sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status)),
)
const subject = subjectOf(names)

const show = (result: VerifyResult): unknown => results.set(result.name, result)
onEvent('presetVerified', show)

async function verify(): Promise<void> {
  if (!choice.value) return
  const request = { names: [...names], choice: choice.value }
  useGames().lastChoice = choice.value
  results.clear()
  isRunning.value = true
  const report = await run(() => api.verifyPresets(request))
  report?.presets.forEach(show)
  isRunning.value = false
}

async function expectDifferences(name: string): Promise<void> {
  const report = await run(() => api.expectDifferences({ names: [name], choice: choice.value ?? {} }))
  report?.presets.forEach(show)
}

async function chooseBaseline(): Promise<void> {
  const path = await pickPath({
    kind: 'file',
    title: 'Choose what "verify --json" printed',
    extensions: ['json'],
  })
  if (path) earlier.value = await run(() => api.readVerifyBaseline({ path }))
}

async function saveReport(): Promise<void> {
  const path = await pickPath({
    kind: 'save',
    title: 'Save the JUnit report',
    startAt: 'round-trips.xml',
    extensions: ['xml'],
  })
  if (path === undefined) return
  await api.saveVerifyReport({ path })
  toast('Saved the JUnit report.')
}
</script>

<template>
  <UiDialog
    :title="`Verify ${subject}`"
    description="Plays each preset, captures it back and shows what the game changed. The character in play is replaced."
    size="large"
    :busy="isBusy"
    @submit="verify"
  >
    <fieldset class="games" :disabled="isBusy"><GamePicker v-model="choice" /></fieldset>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <UiNotice v-else-if="!isRunning && rows.length > 0" :tone="rows.some(failsVerify) ? 'danger' : 'success'">
      {{ describeTally(rows) }} {{ earlier && describeStates(rows.map(({ baseline }) => baseline)) }}
    </UiNotice>
    <UiLongList v-if="rows.length > 0" v-slot="{ shown }" :items="rows" class="results" aria-label="Results">
      <VerifyRow
        v-for="result in shown"
        :key="result.name"
        :result
        :disabled="isBusy"
        @expect="expectDifferences(result.name)"
        @go="close()"
      />
    </UiLongList>
    <template #footer>
      <template v-if="isRunning">
        <UiProgress class="grow" label="Verifying" :done="results.size" :total="names.length" />
        <span class="muted small">{{ results.size }} of {{ names.length }}</span>
        <UiButton @click="api.stopVerifying()">Stop</UiButton>
      </template>
      <template v-else>
        <UiButton v-if="rows.length > 0" variant="ghost" :icon="FileDown" @click="saveReport"
          >Save as JUnit…</UiButton
        >
        <UiButton v-if="rows.length > 0" variant="ghost" @click="chooseBaseline">Baseline…</UiButton>
        <span class="grow" />
        <UiButton :disabled="isBusy" @click="close()">Close</UiButton>
      </template>
      <UiButton type="submit" variant="primary" :icon="BadgeCheck" :busy="isBusy" :disabled="!choice"
        >Verify</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.games {
  flex: none;
}
.results {
  min-height: 60px;
  overflow-y: auto;
}
</style>
