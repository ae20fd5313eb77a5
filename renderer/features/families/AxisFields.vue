<script setup lang="ts">
import type { GameModel } from '#shared/formats/project/game-model'
import { valueChoices, variableFields } from '#shared/operations/bulk/fields'
import type { Axis } from '#shared/operations/families/matrix'
import { X } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiField from '../../ui/UiField.vue'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiInput from '../../ui/UiInput.vue'
import UiSearch from '../../ui/UiSearch.vue'

const MAX_SHOWN = 60

const { game } = defineProps<{ game: GameModel }>()
defineEmits<{ remove: [] }>()
const axis = defineModel<Axis>({ required: true })

const fields = variableFields(game)
const choices = computed(() => (axis.value.path ? valueChoices(game, axis.value.path) : []))
const chosen = ref(new Set<string>())
const query = ref('')
const matching = computed(() =>
  choices.value.filter(({ label }) => label.toLowerCase().includes(query.value.trim().toLowerCase())),
)

function chooseField(path = ''): void {
  query.value = ''
  axis.value = { path, values: '' }
}

// A short list is most often wanted whole.
watch(choices, (all, before) => {
  if (JSON.stringify(all) !== JSON.stringify(before))
    choose(all.length <= MAX_SHOWN ? all.map(({ value }) => value) : [])
})

function choose(values: Iterable<string>): void {
  chosen.value = new Set(values)
  const listed = choices.value.flatMap(({ value }) => (chosen.value.has(value) ? value : []))
  axis.value = { ...axis.value, values: listed.join(',') }
}

function toggle(value: string, isOn: boolean): void {
  choose(isOn ? [...chosen.value, value] : [...chosen.value].filter((other) => other !== value))
}
</script>

<template>
  <div class="axis">
    <UiField label="Vary">
      <UiCombobox
        :model-value="axis.path || undefined"
        :options="fields"
        placeholder="Choose a field…"
        @update:model-value="chooseField"
      />
    </UiField>
    <UiField v-if="choices.length > 0" v-slot="field" :label="`Values (${chosen.size} of ${choices.length})`">
      <div v-bind="field" role="group" class="stack values">
        <UiSearch v-if="choices.length > MAX_SHOWN" v-model="query" label="Search the values" />
        <div class="choices">
          <UiCheckbox
            v-for="{ value, label } in matching.slice(0, MAX_SHOWN)"
            :key="value"
            :label
            :model-value="chosen.has(value)"
            @update:model-value="toggle(value, $event)"
          />
          <span v-if="matching.length > MAX_SHOWN" class="muted"
            >and {{ matching.length - MAX_SHOWN }} more</span
          >
        </div>
      </div>
    </UiField>
    <UiField v-else label="Values">
      <UiInput
        :model-value="axis.values"
        placeholder="1, 20, 99"
        spellcheck="false"
        @update:model-value="axis = { ...axis, values: String($event) }"
      />
    </UiField>
    <div class="buttons row">
      <UiButton
        v-if="choices.length > 0"
        small
        variant="ghost"
        @click="choose(chosen.size > 0 ? [] : matching.map(({ value }) => value))"
        >{{ chosen.size > 0 ? 'None' : 'All' }}</UiButton
      >
      <UiIconButton :icon="X" label="Stop varying this field" @click="$emit('remove')" />
    </div>
  </div>
</template>

<style scoped>
.axis {
  display: grid;
  flex: none;
  grid-template-columns: 1fr 1fr 90px;
  gap: var(--space-3);
  align-items: start;
}
.values {
  gap: var(--space-2);
}
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
  max-height: 76px;
  padding-top: 5px;
  overflow-y: auto;
}
.buttons {
  justify-content: end;
  gap: 0;
  margin-top: 22px;
}
</style>
