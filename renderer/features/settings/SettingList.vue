<script setup lang="ts">
import { freeName, humanize } from '#shared/base/wording'
import type { Path } from '#shared/json/pointer'
import { isContainer } from '#shared/json/value'
import { Plus, X } from '@lucide/vue'
import { computed, nextTick } from 'vue'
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
const steps = computed((): (string | number)[] => {
  const value = edited.at(path)
  return Array.isArray(value) ? [...value.keys()] : isContainer(value) ? Object.keys(value) : []
})
/** Keys that stay with their entries, so that an open form does too when entries move or go. */
const keys: symbol[] = []
const keyAt = (index: number): symbol => (keys[index] ??= Symbol())

const variants = computed(() =>
  member.value.oneOf?.map((variant) => ({
    label: humanize(tagOf(variant)?.value ?? ''),
    run: () => add(variant),
  })),
)

/** A new tab or strip rule starts with a name that no other has. */
function suggest(field: string): string | undefined {
  if (field !== 'id' && field !== 'title') return edited.namesFor(field)[0]
  const taken = steps.value.map((step) => String(edited.at([...path, step, field])))
  return freeName('New', taken)
}

function add(entry: Spec): void {
  const value = starterOf(entry, suggest, String(path.at(-1)))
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
  keys.splice(steps.value.indexOf(step), 1)
  edited.revealed.value = []
  edited.set(optional && steps.value.length === 1 ? path : [...path, step], undefined)
}

async function move(from: number, to: number): Promise<void> {
  const focused = document.activeElement
  const json = edited.textAt([...path, from]) ?? '{}'
  keys.splice(to, 0, ...keys.splice(from, 1))
  edited.revealed.value = []
  edited.edit({ op: 'remove', path: [...path, from] }, { op: 'add', path: [...path, to], json })
  // An element that is moved in the page loses the focus.
  await nextTick()
  if (focused instanceof HTMLElement) focused.focus()
}
</script>

<template>
  <div class="setting-list">
    <template v-for="(step, index) in steps" :key="keyAt(index)">
      <SettingEntry
        v-if="isRecord(member)"
        :path="[...path, step]"
        :spec="member"
        :count="steps.length"
        @remove="remove(step)"
        @move="move(index, index + $event)"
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
