<script setup lang="ts">
import { describeStates, matchFindings, type EarlierFinding } from '#shared/findings/baseline'
import { computed } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiLongList from '../../ui/UiLongList.vue'
import UiNotice from '../../ui/UiNotice.vue'
import ProblemList from './ProblemList.vue'

const { earlier } = defineProps<{ earlier: EarlierFinding[] }>()

const { close } = useDialog()
const documents = useDocuments()
const library = useLibrary()
const matched = computed(() => matchFindings(library.findings, earlier))
const fresh = computed(() => matched.value.current.filter(({ baseline }) => baseline === 'new'))
const states = computed(() =>
  [...matched.value.current, ...matched.value.fixed].map(({ baseline }) => baseline),
)
</script>

<template>
  <UiDialog
    title="Problems since the baseline"
    description="The saved presets, against what an earlier check reported."
    size="large"
  >
    <p v-if="!library.isChecked" class="muted">Checking…</p>
    <UiNotice v-else :tone="fresh.length > 0 ? 'warning' : 'success'">{{ describeStates(states) }}</UiNotice>
    <section v-if="fresh.length > 0" aria-label="New">
      <h3 class="section-title">New</h3>
      <ProblemList :findings="fresh" @go="close()" />
    </section>
    <section v-if="library.isChecked && matched.fixed.length > 0" aria-label="Fixed">
      <h3 class="section-title">Fixed</h3>
      <UiLongList v-slot="{ shown }" :items="matched.fixed">
        <li v-for="({ preset, message }, index) in shown" :key="index" class="muted">
          {{ documents.titleOf(preset) || 'Project' }}: {{ message }}
        </li></UiLongList
      >
    </section>
    <template #footer><UiButton @click="close()">Close</UiButton></template>
  </UiDialog>
</template>
