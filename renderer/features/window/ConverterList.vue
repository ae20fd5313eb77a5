<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import UiButton from '../../ui/UiButton.vue'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiInput from '../../ui/UiInput.vue'
import type { ConverterRow } from './program-form'

const rows = defineModel<ConverterRow[]>({ required: true })

function add(): void {
  rows.value = [...rows.value, { name: '', decode: '', encode: '' }]
}
</script>

<template>
  <section class="stack" aria-label="Converters">
    <div class="row">
      <div class="grow">
        <h3>Converters</h3>
        <p class="muted small">
          For encrypted or home-made saves. Each command reads standard input and writes standard output.
        </p>
      </div>
      <UiButton :icon="Plus" aria-label="Add a converter" @click="add">Add</UiButton>
    </div>
    <div
      v-for="(row, index) in rows"
      :key="index"
      class="converter"
      role="group"
      :aria-label="row.name || 'New converter'"
    >
      <span class="muted">Name</span>
      <UiInput v-model="row.name" aria-label="Name" placeholder="As the project names it" />
      <UiIconButton :icon="X" label="Remove" small @click="rows = rows.filter((other) => other !== row)" />
      <span class="muted">Decode</span>
      <UiInput v-model="row.decode" aria-label="Decode" class="mono" placeholder="savetool --decrypt" />
      <span class="muted">Encode</span>
      <UiInput v-model="row.encode" aria-label="Encode" class="mono" placeholder="savetool --encrypt" />
    </div>
  </section>
</template>

<style scoped>
h3 {
  font: inherit;
  font-weight: 500;
}
.converter {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: var(--space-2);
  align-items: center;
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-large);
}
span {
  grid-column: 1;
}
</style>
