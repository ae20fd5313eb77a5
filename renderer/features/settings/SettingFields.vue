<script setup lang="ts">
import { humanize } from '#shared/base/wording'
import type { Path } from '#shared/json/pointer'
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiField from '../../ui/UiField.vue'
import UiIconButton from '../../ui/UiIconButton.vue'
import { useEditedSettings } from './edited-settings'
import SettingInput from './SettingInput.vue'
import SettingList from './SettingList.vue'
import { hintOf, isRecord, memberSpec, starterOf, variantOf, type Spec } from './spec'

const LONG_FIELDS = ['path', 'reason', 'description', 'message', 'hint', 'pattern', 'url', 'where']

/** The form of one group of settings. `only` picks some of its fields. */
const { path, spec, only } = defineProps<{ path: Path; spec: Spec; only?: readonly string[] }>()

const edited = useEditedSettings()
const fields = computed(() => {
  const { properties = {}, required = [] } = variantOf(spec, edited.at(path))
  return Object.entries(properties)
    .filter(([key, field]) => field.const === undefined && (only?.includes(key) ?? true))
    .map(([key, field]) => ({
      key,
      label: field.title ?? humanize(key),
      hint: hintOf(field),
      spec: field,
      at: [...path, key],
      optional: !required.includes(key),
      // A group that has required fields is there whole or not at all.
      isDetachable: !required.includes(key) && Boolean(field.required?.length),
    }))
})

function attach(at: Path, group: Spec): void {
  edited.set(at, JSON.stringify(starterOf(group, (field) => edited.namesFor(field)[0])))
}
</script>

<template>
  <div class="setting-fields">
    <template v-for="{ key, label, hint, spec: field, at, optional, isDetachable } in fields" :key>
      <div v-if="isRecord(field) || memberSpec(field)" class="wide group" role="group" :aria-label="label">
        <div v-if="fields.length > 1" class="heading row">
          <strong class="small">{{ label }}</strong>
          <span class="grow muted small">{{ hint }}</span>
          <UiButton
            v-if="isDetachable && edited.at(at) === undefined"
            small
            :icon="Plus"
            @click="attach(at, field)"
            >Add</UiButton
          >
          <UiIconButton
            v-else-if="isDetachable"
            small
            :icon="X"
            :label="`Remove ${label}`"
            @click="edited.set(at, undefined)"
          />
        </div>
        <SettingList v-if="memberSpec(field)" :path="at" :spec="field" :label :optional />
        <SettingFields
          v-else-if="!isDetachable || edited.at(at) !== undefined"
          class="inner"
          :path="at"
          :spec="field"
        />
      </div>
      <UiCheckbox
        v-else-if="field.type === 'boolean'"
        :model-value="(edited.at(at) ?? field.default) === true"
        :label
        :hint
        @update:model-value="edited.set(at, $event === Boolean(field.default) ? undefined : String($event))"
      />
      <UiField
        v-else
        :class="{ wide: LONG_FIELDS.includes(key) }"
        :label
        :hint
        :error="edited.problemsUnder(at)[0]?.message"
      >
        <SettingInput :path="at" :spec="field" :optional />
      </UiField>
    </template>
  </div>
</template>

<style scoped>
.setting-fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  align-items: start;
  gap: var(--space-3) var(--space-4);
}
.wide {
  grid-column: 1 / -1;
  min-width: 0;
}
.heading {
  align-items: baseline;
  margin-bottom: var(--space-1);
}
.heading strong {
  white-space: nowrap;
}
.inner {
  padding-left: var(--space-3);
  border-left: 2px solid var(--border);
}
</style>
