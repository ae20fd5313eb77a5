<script setup lang="ts">
import type { SheetPart } from '#shared/setup/sheet/proposal'
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiField from '../../ui/UiField.vue'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiInput from '../../ui/UiInput.vue'
import UiSelect from '../../ui/UiSelect.vue'
import type { SheetForm } from './sheet-form'

const SIDES = [
  { side: 'columns', label: 'Columns' },
  { side: 'rows', label: 'Rows' },
] as const
const LONGEST_SIDE = 999

const { part } = defineProps<{ part: SheetPart }>()
const form = defineModel<SheetForm>({ required: true })

const isExpanded = ref(false)
const isOn = computed({
  get: () => !form.value.without.includes(part.id),
  set(wanted) {
    const others = form.value.without.filter((id) => id !== part.id)
    form.value = { ...form.value, without: wanted ? others : [...others, part.id] }
  },
})
const size = computed(() => form.value.grids[part.id])

const picked = (role: string): string | undefined => form.value.picks[`${part.id}.${role}`]

function pick(role: string, value = ''): void {
  form.value = { ...form.value, picks: { ...form.value.picks, [`${part.id}.${role}`]: value } }
}

function resize(side: 'columns' | 'rows', typed: string): void {
  const cells = /^[1-9]\d*$/.test(typed) ? Math.min(Number(typed), LONGEST_SIDE) : undefined
  form.value = { ...form.value, grids: { ...form.value.grids, [part.id]: { ...size.value, [side]: cells } } }
}
</script>

<template>
  <li class="sheet-part" role="group" :aria-label="part.title">
    <div class="heading row">
      <UiCheckbox v-model="isOn" :label="part.title" :hint="isOn ? part.summary : 'Left out'" />
      <UiIconButton
        v-if="isOn && part.roles.length > 0"
        :icon="isExpanded ? ChevronDown : ChevronRight"
        small
        :label="`Correct ${part.title}`"
        :aria-expanded="isExpanded"
        @click="isExpanded = !isExpanded"
      />
    </div>
    <div v-if="isOn && part.size && (part.size.isOpen || size || isExpanded)" class="size row small">
      <span class="grow" :class="{ question: part.size.isOpen }">{{
        part.size.isOpen ? 'How large is it?' : 'Size'
      }}</span>
      <template v-for="{ side, label } in SIDES" :key="side">
        <span v-if="side === 'rows'" class="muted">×</span>
        <UiInput
          :model-value="String(size?.[side] ?? '')"
          inputmode="numeric"
          :aria-label="label"
          :placeholder="String((!part.size.isOpen && part.size[side]) || label)"
          @update:model-value="resize(side, $event.trim())"
        />
      </template>
    </div>
    <div v-if="isOn && isExpanded" class="roles">
      <UiField v-if="part.isContainer" label="Name">
        <UiInput
          :model-value="picked('name') ?? ''"
          :placeholder="part.title"
          @update:model-value="pick('name', $event)"
        />
      </UiField>
      <UiField v-for="{ role, label, value, options } in part.roles" :key="role" :label>
        <UiSelect :model-value="value" :options @update:model-value="pick(role, $event)" />
      </UiField>
    </div>
  </li>
</template>

<style scoped>
.sheet-part {
  padding: 6px 0;
  border-top: 1px solid var(--border);
}
.heading {
  justify-content: space-between;
}
.size,
.roles {
  margin: var(--space-1) 0 2px 23px;
}
.size input {
  width: 76px;
}
.question {
  color: var(--accent-text);
  font-weight: 500;
}
.roles {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}
</style>
