<script setup lang="ts">
import { countOf, withSeparators } from '#shared/base/wording'
import type { Availability } from '#shared/formats/preset/availability'
import { computed } from 'vue'
import CommandButton from '../../components/CommandButton.vue'
import { useCommands } from '../../stores/commands'
import { useLibrary } from '../../stores/library'
import UiButton from '../../ui/UiButton.vue'
import UiField from '../../ui/UiField.vue'
import { editSelectedCards } from './actions'
import { AVAILABILITY_OPTIONS } from './availability'
import LabelsInput from './LabelsInput.vue'
import PresetIcon from './PresetIcon.vue'

const MAX_ICONS = 9

const library = useLibrary()
const commands = useCommands()

const cards = computed(() => library.selection.flatMap((name) => library.byName.get(name)?.card ?? []))
const labels = computed(() => [...new Set(cards.value.flatMap((card) => card.labels ?? []))].sort())
const actions = computed(() =>
  commands
    .groupsOf('preset')
    .flat()
    .filter((command) => commands.isEnabled(command)),
)

const countWith = (availability: Availability): number =>
  cards.value.filter((card) => card.availability === availability).length

function addLabel(label: string): Promise<void> {
  return editSelectedCards({ addLabels: [label] })
}

function removeLabel(label: string): Promise<void> {
  return editSelectedCards({ removeLabels: [label] })
}
</script>

<template>
  <section class="selection" aria-label="Selected presets">
    <div class="content stack">
      <div class="row">
        <PresetIcon v-for="name in library.selection.slice(0, MAX_ICONS)" :key="name" :name :size="44" />
      </div>
      <div>
        <h1>{{ countOf(library.selection.length, 'preset') }} selected</h1>
        <p class="muted">A change here is saved to all of them at once, and can be undone.</p>
      </div>
      <UiField v-slot="field" label="Availability">
        <div v-bind="field" class="row" role="group">
          <UiButton
            v-for="{ value, label, icon, hint } in AVAILABILITY_OPTIONS"
            :key="value"
            :icon
            :data-tooltip="hint"
            @click="editSelectedCards({ set: { availability: value } })"
          >
            {{ label }} <span class="muted">{{ withSeparators(countWith(value)) }}</span>
          </UiButton>
        </div>
      </UiField>
      <UiField label="Labels" hint="Adding or removing a label does so on every selected preset.">
        <LabelsInput :labels @add="addLabel" @remove="removeLabel" />
      </UiField>
      <div class="actions row"><CommandButton v-for="{ id } in actions" :id :key="id" /></div>
    </div>
  </section>
</template>

<style scoped>
.selection {
  display: flex;
  flex: 1;
  padding: var(--space-5);
  overflow-y: auto;
}
.content {
  gap: 20px;
  width: 480px;
  margin: auto;
}
h1 {
  font-size: 18px;
}
.actions {
  flex-wrap: wrap;
  padding-top: 20px;
  border-top: 1px solid var(--border);
}
</style>
