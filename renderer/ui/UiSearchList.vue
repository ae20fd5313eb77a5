<script setup lang="ts" generic="Item extends Option<unknown>">
import fuzzysort from 'fuzzysort'
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { Option } from './types'

const MAX_SHOWN = 100

const { options } = defineProps<{ options: readonly Item[]; label: string }>()
defineEmits<{ pick: [option: Item] }>()

const query = ref('')
const matches = computed(() =>
  query.value.trim()
    ? fuzzysort
        .go(query.value, options, { keys: ['label', 'hint'], limit: MAX_SHOWN + 1, threshold: 0.2 })
        .map(({ obj }) => obj)
    : options,
)

const list = useTemplateRef<{ highlightFirstItem: () => void }>('list')
const highlightFirst = (): void => list.value?.highlightFirstItem()
onMounted(highlightFirst)
// Options that are only made afresh leave the highlight where the user put it.
watch(
  () => [query.value, ...matches.value.slice(0, MAX_SHOWN).map(({ label }) => label)].join('\n'),
  highlightFirst,
  { flush: 'post' },
)
</script>

<template>
  <ListboxRoot ref="list" class="ui-search-list" highlight-on-hover>
    <ListboxFilter v-model="query" class="filter" :aria-label="label" :placeholder="label" auto-focus />
    <div v-show="matches.length > 0" class="options" tabindex="0">
      <ListboxContent aria-label="Matches">
        <ListboxItem
          v-for="(option, index) in matches.slice(0, MAX_SHOWN)"
          :key="index"
          class="popup-item"
          :value="index"
          :disabled="option.disabled"
          @select.prevent="$emit('pick', option)"
        >
          <slot :option>
            <component :is="option.icon" v-if="option.icon" :size="14" class="muted" />
            <span class="grow truncate">{{ option.label }}</span>
            <span v-if="option.hint" class="hint muted small truncate">{{ option.hint }}</span>
          </slot>
        </ListboxItem>
      </ListboxContent>
    </div>
    <p v-if="matches.length === 0" class="note muted">Nothing matches.</p>
    <p v-else-if="matches.length > MAX_SHOWN" class="note muted small">
      Showing the first {{ MAX_SHOWN }}. Type to narrow the list.
    </p>
  </ListboxRoot>
</template>

<style scoped>
.ui-search-list {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.filter {
  flex: none;
  height: 36px;
  padding: 0 var(--space-3);
  border: 0;
  border-bottom: 1px solid var(--border);
  outline: none;
  background: none;
}
.options {
  padding: var(--space-1);
  overflow-y: auto;
}
.hint {
  max-width: 50%;
}
.note {
  padding: var(--space-2) var(--space-3);
}
</style>
