<script setup lang="ts">
import { ListFilter } from '@lucide/vue'
import { computed } from 'vue'
import { useLibrary } from '../../stores/library'
import type { MenuItem, Option } from '../../ui/types'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { AVAILABILITY_OPTIONS } from './availability'
import { SORTS, useLibraryRows, type Sort } from './rows'

const library = useLibrary()
const rows = useLibraryRows()
const { filter } = rows

function toggle<Key extends keyof typeof filter>(
  key: Key,
  { value, label }: Option<(typeof filter)[Key]>,
): MenuItem {
  const checked = filter[key] === value
  return { label, checked, run: () => Object.assign(filter, { [key]: checked ? undefined : value }) }
}

const items = computed((): MenuItem[] => {
  const classTags = [...new Set(library.presets.flatMap(({ card }) => card?.classTag || []))].sort()
  const submenus = [
    {
      label: 'Class',
      items: classTags.map((classTag) =>
        toggle('classTag', { value: classTag, label: rows.classOf({ classTag }) }),
      ),
    },
    { label: 'Label', items: library.labels.map((label) => toggle('label', { value: label, label })) },
  ]
  const sorts = Object.entries(SORTS).map(([sort, label]) => ({
    label,
    checked: rows.sort === sort,
    run: () => (rows.sort = sort as Sort),
  }))
  return [
    ...AVAILABILITY_OPTIONS.map((option) => toggle('availability', option)),
    'separator',
    toggle('hasProblems', { value: true, label: 'With problems' }),
    ...submenus.filter((submenu) => submenu.items.length > 0),
    'separator',
    { label: 'Sort by', items: sorts },
  ]
})
</script>

<template>
  <UiMenu :items><UiIconButton :icon="ListFilter" label="Filter and sort" /></UiMenu>
</template>
