<script setup lang="ts">
import { toPointer, type Path } from '#shared/json/pointer'
import { defaultJson } from '#shared/schema/defaults'
import { titleOf } from '#shared/views/elements'
import { setValue } from '#shared/views/field-edits'
import { previewOf, summaryOf, type FormRow } from '#shared/views/form/form-rows'
import { worstOf } from '#shared/views/marks'
import { ChevronRight, Ellipsis, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import UiBadge from '../../../ui/UiBadge.vue'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import UiMenu from '../../../ui/UiMenu.vue'
import AddButton from '../controls/AddButton.vue'
import FindingMark from '../controls/FindingMark.vue'
import ValueControl from '../controls/ValueControl.vue'
import VariantSelect from '../controls/VariantSelect.vue'
import { useEditing } from '../editing/editing'
import HiddenId from './HiddenId.vue'
import KeyEditor from './KeyEditor.vue'
import { lineActions, takesMore } from './line-actions'

const { row } = defineProps<{ row: FormRow }>()
const renaming = defineModel<string>('renaming')
defineEmits<{ open: [path: Path, isOpen: boolean]; added: [path: Path] }>()

const editing = useEditing()
const { preset, payload, marks, perform } = editing

const field = computed(() => row.parent.child(row.step))
const pointer = computed(() => toPointer(field.value.path))
const isGroup = computed(() => field.value.control === 'container')
const title = computed(() => titleOf(payload.value, field.value))
const findings = computed(() =>
  row.isOpen ? marks.value.at(field.value.path) : marks.value.within(field.value.path),
)

const remark = computed(
  () => (!row.isOpen && !field.value.isNamed && previewOf(payload.value, field.value)) || field.value.help,
)

// A menu is costly to mount, so a row gets one only once it is hovered or focused.
const isVisited = ref(false)
const isMenuOpen = ref(false)
const actions = computed(() =>
  isMenuOpen.value ? lineActions(editing, field.value, () => (renaming.value = pointer.value)) : [],
)
</script>

<template>
  <div
    class="form-line"
    :class="{ absent: !field.node }"
    role="group"
    :aria-label="title"
    @pointerenter="isVisited = true"
    @focusin="isVisited = true"
  >
    <div class="name row" :style="`--depth:${Math.min(row.depth, 10)}`">
      <KeyEditor v-if="renaming === pointer" :field @done="renaming = undefined" />
      <button
        v-else-if="field.container"
        type="button"
        class="toggle grow row"
        :aria-expanded="row.isOpen"
        :data-path="isGroup ? pointer : undefined"
        @click="$emit('open', field.path, !row.isOpen)"
      >
        <ChevronRight :size="14" class="muted" />
        <span class="truncate">{{ title }}</span>
      </button>
      <span v-else class="leaf grow truncate">{{ title }}</span>
      <FindingMark :findings can-put-back />
    </div>
    <div class="row">
      <VariantSelect v-if="field.hasKinds" :field />
      <HiddenId
        v-if="!isGroup && field.node && field.isGeneratedKey"
        :key="pointer"
        :pointer
        :is-at-fault="worstOf(findings) !== undefined"
      >
        <ValueControl :field :label="title" class="grow" />
      </HiddenId>
      <ValueControl v-else-if="!isGroup" :field :label="title" class="grow" />
      <span v-else-if="field.container" class="muted small truncate">{{ summaryOf(field.container) }}</span>
      <UiButton
        v-else
        small
        variant="ghost"
        :icon="Plus"
        :data-path="pointer"
        :disabled="preset.isLocked"
        @click="perform({ ...setValue(payload, field, defaultJson(field.declared)), subject: field.path })"
      >
        Add {{ title }}
      </UiButton>
      <AddButton
        v-if="field.container && takesMore(field)"
        :list="field.path"
        :into="title"
        @added="$emit('added', $event)"
      />
    </div>
    <div class="row">
      <UiBadge v-if="field.isUnknownField">Not in the schema</UiBadge>
      <UiBadge v-if="field.node?.embedded">Stored as text</UiBadge>
      <span
        v-if="findings[0]"
        class="message grow small truncate"
        :class="`tone-${worstOf(findings) ?? 'accent'}`"
        :data-tooltip="findings[0].message"
        >{{ findings[0].message }}</span
      >
      <span v-else class="grow muted small truncate" :data-tooltip="remark || undefined">{{ remark }}</span>
    </div>
    <UiMenu v-if="isVisited && field.node" v-model:open="isMenuOpen" :items="actions" align="end">
      <UiIconButton small class="more" :icon="Ellipsis" :label="`Actions for ${title}`" />
    </UiMenu>
  </div>
</template>

<style scoped>
.form-line {
  display: grid;
  grid-template-columns: clamp(220px, 30%, 360px) clamp(240px, 32%, 380px) minmax(0, 1fr) 24px;
  align-items: center;
  gap: var(--space-3);
  padding: 0 var(--space-3);
}
.form-line:is(:hover, :focus-within) {
  background: var(--hover);
}
.name {
  gap: var(--space-1);
  height: 100%;
  padding-left: calc(var(--depth) * 16px);
  background: repeating-linear-gradient(90deg, transparent 0 7px, var(--border) 7px 8px, transparent 8px 16px)
    0 / calc(var(--depth) * 16px) no-repeat;
}
.toggle {
  gap: var(--space-1);
  height: 28px;
  border-radius: var(--radius);
  font-weight: 500;
}
.toggle[aria-expanded='true'] svg {
  rotate: 90deg;
}
.leaf {
  padding-left: 18px;
}
.absent .leaf {
  color: var(--text-muted);
}
.message {
  color: var(--tone);
}
.form-line:not(:hover, :focus-within) .more[aria-expanded='false'] {
  opacity: 0;
}
</style>
