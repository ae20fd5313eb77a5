<script setup lang="ts">
import type { Finding } from '#shared/findings/finding'
import { SEVERITIES } from '#shared/formats/project/severity'
import { computed } from 'vue'
import type { OpenPreset } from '../../stores/open-preset'
import UiLongList from '../../ui/UiLongList.vue'
import ProblemRow from './ProblemRow.vue'

const { findings } = defineProps<{ findings: readonly Finding[]; preset?: OpenPreset }>()
defineEmits<{ go: [] }>()

const worstFirst = computed(() =>
  SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity)),
)
</script>

<template>
  <UiLongList v-slot="{ shown }" :items="worstFirst">
    <ProblemRow v-for="(finding, index) in shown" :key="index" :finding :preset @go="$emit('go')" />
  </UiLongList>
</template>
