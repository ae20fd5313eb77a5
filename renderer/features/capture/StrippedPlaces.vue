<script setup lang="ts">
import { groupBy } from '#shared/base/group-by'
import { capitalize, countOf } from '#shared/base/wording'
import { STRIP_ACTION_WORDS, type StrippedPlace } from '#shared/strip/report'
import { computed, ref } from 'vue'

const FIRST_PLACES = 3

/** What one rule changed. `label` is the rule's, which a place of the same name need not repeat. */
const { places, label } = defineProps<{ places: StrippedPlace[]; label: string }>()

const showsAll = ref(false)
const allLines = computed(() =>
  [...groupBy(places, wordsFor)].map(([line, { length }]) =>
    length > 1 ? `${line} (${length} times)` : line,
  ),
)
const lines = computed(() => (showsAll.value ? allLines.value : allLines.value.slice(0, FIRST_PLACES)))

function wordsFor({ place, action }: StrippedPlace): string {
  const words = STRIP_ACTION_WORDS[action]
  return place.toLowerCase() === label.toLowerCase() ? capitalize(words) : `${place}: ${words}`
}
</script>

<template>
  <ul class="muted small">
    <li v-if="places.length === 0">Nothing to strip in this save</li>
    <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
    <li v-if="lines.length < allLines.length">
      <button type="button" @click="showsAll = true">
        Show {{ countOf(allLines.length - lines.length, 'more place') }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  overflow-wrap: anywhere;
}
button {
  color: var(--accent-text);
}
</style>
