<script setup lang="ts">
import type { Failure } from '#shared/base/errors'
import UiButton from '../../ui/UiButton.vue'
import UiNotice from '../../ui/UiNotice.vue'

/** The body of a dialog that reviews a merge: the list, and below it what the present choices would mean. */
defineProps<{ failure?: Failure; notes?: readonly string[] }>()
defineEmits<{ reviewAgain: [] }>()
</script>

<template>
  <div class="review stack">
    <div class="scrolling stack"><slot /></div>
    <UiNotice v-if="failure" tone="danger">
      {{ failure.message }}
      <template v-if="failure.code === 'file-changed'" #actions
        ><UiButton small @click="$emit('reviewAgain')">Review again</UiButton></template
      >
    </UiNotice>
    <slot name="warnings" />
    <UiNotice v-if="notes?.length">
      <ul class="notes" aria-label="Notes" tabindex="0">
        <li v-for="(note, index) in notes" :key="index">{{ note }}</li>
      </ul>
    </UiNotice>
  </div>
</template>

<style scoped>
/* Notices come and go with each choice. At a fixed height, and below the list, they move nothing under the pointer. */
.review {
  flex: 0 1 auto;
  height: 480px;
  min-height: 0;
}
.scrolling {
  flex: 1;
  min-height: 0;
  padding-top: var(--space-1);
  overflow-y: auto;
}
.notes {
  max-height: 96px;
  overflow-y: auto;
}
</style>
