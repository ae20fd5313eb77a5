<script setup lang="ts">
import { humanize, listOf } from '#shared/base/wording'
import type { CatalogChanges, TableChange } from '#shared/setup/catalog-import'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiNotice from '../../ui/UiNotice.vue'
import RenameEffects from './RenameEffects.vue'

const { nameOf = (_: string, id: string): string => id } = defineProps<{
  changes: CatalogChanges
  source: 'file' | 'game'
  nameOf?: (table: string, id: string) => string
}>()
/** Whether each offered rename is wanted, by its old id. */
const accepted = defineModel<Record<string, boolean>>({ required: true })

const kindsOf = ({ table, added, updated, removed }: TableChange): [string, string[]][] =>
  Object.entries({ added, updated, removed })
    .filter(([, ids]) => ids.length > 0)
    .map(([kind, ids]) => [kind, ids.map((id) => nameOf(table, id))])
</script>

<template>
  <UiNotice
    v-for="change in changes.tables"
    :key="change.table"
    :tone="change.removed.length > 0 ? 'warning' : 'info'"
  >
    <strong>Table “{{ change.table }}”</strong>
    <p v-for="[kind, names] in kindsOf(change)" :key="kind">
      {{ names.length }} {{ kind }}: {{ listOf(names) }}
      <template v-if="kind === 'updated'"
        >({{ listOf(change.updatedFields.map((field) => humanize(field).toLowerCase())) }})</template
      >
    </p>
    <p v-if="change.unchanged > 0">{{ change.unchanged }} unchanged</p>
    <p v-for="{ path } in changes.bindings.filter(({ table }) => table === change.table)" :key="path">
      Will name and check the ids in <code>{{ path }}</code>
    </p>
  </UiNotice>
  <div v-if="changes.renames.length > 0" class="stack" role="group" aria-label="Renames">
    <template v-for="{ table, from, to, isDeclared } in changes.renames" :key="`${table} ${from}`">
      <p v-if="isDeclared">{{ from }} becomes {{ to }}, by the {{ source }}'s redirect.</p>
      <UiCheckbox
        v-else
        :model-value="accepted[from]"
        @update:model-value="accepted = { ...accepted, [from]: $event === true }"
        >{{ from }} looks renamed to {{ to }}. Rename it in every preset</UiCheckbox
      >
    </template>
    <RenameEffects v-if="changes.renames.some(({ isApplied }) => isApplied)" :effects="changes" />
  </div>
  <UiNotice v-for="note in changes.notes" :key="note" tone="warning">{{ note }}</UiNotice>
</template>
