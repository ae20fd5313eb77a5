<script setup lang="ts">
import { useTemplateRef } from 'vue'
import CommandButton from '../../components/CommandButton.vue'
import { useLibrary } from '../../stores/library'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiSearch from '../../ui/UiSearch.vue'
import FilterChips from './FilterChips.vue'
import FilterMenu from './FilterMenu.vue'
import PresetList from './PresetList.vue'
import { useLibraryRows } from './rows'

const library = useLibrary()
const rows = useLibraryRows()
const list = useTemplateRef('list')
</script>

<template>
  <nav class="library" aria-label="Library">
    <div class="tools">
      <UiSearch
        id="library-search"
        v-model="rows.filter.query"
        label="Search presets"
        @keydown.down.prevent="list?.enter()"
        @keydown.enter="list?.enter()"
      />
      <FilterMenu />
      <CommandButton id="preset.new" icon-only />
    </div>
    <FilterChips />
    <PresetList v-if="rows.names.length > 0" ref="list" />
    <UiEmpty v-else-if="library.presets.length > 0" title="No preset matches">
      <template #actions
        ><UiButton small @click="rows.clearFilter">Clear search and filters</UiButton></template
      >
    </UiEmpty>
    <p v-else-if="library.isLoaded" class="none muted">No presets yet</p>
  </nav>
</template>

<style scoped>
.library {
  display: flex;
  flex: none;
  flex-direction: column;
  background: var(--surface);
}
.tools {
  display: flex;
  gap: 2px;
  padding: var(--space-2);
}
.tools > :first-child {
  margin-right: var(--space-1);
}
.none {
  padding: var(--space-5);
  text-align: center;
}
</style>
