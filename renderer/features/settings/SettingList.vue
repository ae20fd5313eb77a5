<script setup lang="ts">
import { freeName, humanize } from '#shared/base/wording'
import type { Path } from '#shared/json/pointer'
import { isContainer } from '#shared/json/value'
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { useEditedSettings } from './edited-settings'
import SettingEntry from './SettingEntry.vue'
import SettingInput from './SettingInput.vue'
import SettingKey from './SettingKey.vue'
import { isRecord, memberSpec, starterOf, tagOf, type Spec } from './spec'

/** A list, or a map whose keys people choose. */
const { path, spec, label, optional } = defineProps<{
  path: Path
  spec: Spec
  label: string
  optional?: boolean
}>()

const edited = useEditedSettings()
const member = computed(() => memberSpec(spec) ?? {})
const steps = computed(() => {
  const value = edited.at(path)
  return Array.isArray(value) ? [...value.keys()] : isContainer(value) ? Object.keys(value) : []
})
const variants = computed(() =>
  member.value.oneOf?.map((variant) => ({
    label: humanize(tagOf(variant)?.value ?? ''),
    run: () => add(variant),
  })),
)

function add(entry: Spec): void {
  const value = starterOf(entry, (field) => edited.namesFor(field)[0], String(path.at(-1)))
  if (path.join() !== 'migrations')
    return edited.append(
      path,
      value,
      spec.type === 'object' ? freeName('new', steps.value.map(String)) : undefined,
    )
  const { migrations, save } = edited.game.value.settings
  const from = migrations.at(-1)?.to ?? save.version?.current ?? 1
  edited.append(path, { from, to: from + 1, steps: [] })
}

/** An empty list can mean something other than no list, so removing the last entry removes an optional list too. */
function remove(step: string | number): void {
  edited.set(optional && steps.value.length === 1 ? path : [...path, step], undefined)
}
</script>

<template>
  <div class="setting-list">
    <template v-for="(step, index) in steps" :key="index">
      <SettingEntry
        v-if="isRecord(member)"
        :path="[...path, step]"
        :spec="member"
        :count="steps.length"
        @remove="remove(step)"
      />
      <div v-else>
        <div class="row">
          <SettingKey
            v-if="typeof step === 'string'"
            :path="[...path, step]"
            :aria-label="`${label}: name ${index + 1}`"
          />
          <SettingInput :path="[...path, step]" :spec="member" :aria-label="`${label} ${index + 1}`" />
          <UiIconButton
            v-if="!spec.prefixItems"
            small
            :icon="X"
            :label="`Remove from ${label}`"
            @click="remove(step)"
          />
        </div>
        <p class="problem small">{{ edited.problemsUnder([...path, step])[0]?.message }}</p>
      </div>
    </template>
    <div v-if="!spec.prefixItems">
      <UiMenu v-if="variants" :items="variants">
        <UiButton small :icon="Plus" :aria-label="`Add to ${label}`">Add</UiButton>
      </UiMenu>
      <UiButton v-else small :icon="Plus" :aria-label="`Add to ${label}`" @click="add(member)">Add</UiButton>
    </div>
  </div>
</template>

<style scoped>
.setting-list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
.problem {
  color: var(--danger);
}
</style>
