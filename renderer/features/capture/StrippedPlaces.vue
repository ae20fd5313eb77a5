<script setup lang="ts">
import { computed, ref } from 'vue'
import { STRIP_ACTION_WORDS, type StrippedPlace } from '#shared/strip/report'
import { capitalize, countOf } from '#shared/wording'

const FIRST_PLACES = 3

/** What one rule changed. `label` is the rule's, which a place of the same name need not repeat. */
const { places, label } = defineProps<{ places: StrippedPlace[]; label: string }>()

const showsAll = ref(false)
const lines = computed(() =>
  (showsAll.value ? places : places.slice(0, FIRST_PLACES)).map(({ place, action }) =>
    place.toLowerCase() === label.toLowerCase()
      ? capitalize(STRIP_ACTION_WORDS[action])
      : `${place}: ${STRIP_ACTION_WORDS[action]}`,
  ),
)
</script>

<template>
  <ul class="muted small">
    <li v-if="places.length === 0">Nothing to strip in this save</li>
    <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
    <li v-if="lines.length < places.length">
      <button type="button" @click="showsAll = true">
        Show {{ countOf(places.length - lines.length, 'more place') }}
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
