<script setup lang="ts">
import { withSeparators } from '#shared/base/wording'
import UiButton from './UiButton.vue'

/** Ends a list that shows only its first `limit` rows of `total`, and raises that by `step`. */
defineProps<{ total: number; step: number }>()
const limit = defineModel<number>({ required: true })
</script>

<template>
  <UiButton v-if="total > limit" variant="ghost" small @click="limit += step">
    Show more ({{ withSeparators(total - limit) }} left)
  </UiButton>
</template>
