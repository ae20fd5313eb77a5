<script setup lang="ts">
import type { Finding } from '#shared/findings/finding'
import { SEVERITIES } from '#shared/formats/project/severity'
import { computed, ref } from 'vue'
import type { OpenPreset } from '../../stores/open-preset'
import UiShowMore from '../../ui/UiShowMore.vue'
import ProblemRow from './ProblemRow.vue'

const PAGE = 50

const { findings } = defineProps<{ findings: readonly Finding[]; preset?: OpenPreset }>()
defineEmits<{ go: [] }>()

const limit = ref(PAGE)
const shown = computed(() =>
  SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity)).slice(
    0,
    limit.value,
  ),
)
</script>

<template>
  <ul>
    <ProblemRow v-for="(finding, index) in shown" :key="index" :finding :preset @go="$emit('go')" />
    <li v-if="findings.length > limit">
      <UiShowMore v-model="limit" :total="findings.length" :step="4 * PAGE" />
    </li>
  </ul>
</template>
