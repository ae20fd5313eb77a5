<script setup lang="ts">
import { describeExpectation } from '#shared/operations/verify/expectations'
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useOpenPreset } from '../../stores/open-preset'
import UiIconButton from '../../ui/UiIconButton.vue'

const preset = useOpenPreset()
const expectations = computed(() => preset.card?.expectedDifferences ?? [])

function remove(index: number): void {
  const kept = expectations.value.filter((_, other) => other !== index)
  preset.editCard({ expectedDifferences: kept.length > 0 ? kept : null }, 'Stop expecting a difference')
}
</script>

<template>
  <section v-if="expectations.length > 0" aria-label="Expected differences">
    <h2 class="section-title">Expected when verified</h2>
    <ul>
      <li v-for="(expectation, index) in expectations" :key="index" class="row">
        <span class="grow">{{ describeExpectation(expectation) }}</span>
        <UiIconButton :icon="X" small label="Stop expecting this difference" @click="remove(index)" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  margin-top: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
