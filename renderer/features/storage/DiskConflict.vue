<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { useDocuments } from '../../stores/documents'
import { useOpenPreset, type Conflict } from '../../stores/open-preset'
import { isRemoved, mergeFromDisk } from '../../stores/saving'
import UiButton from '../../ui/UiButton.vue'
import UiNotice from '../../ui/UiNotice.vue'

const SHOWN = 2

defineProps<Conflict>()
const preset = useOpenPreset()
const documents = useDocuments()
</script>

<template>
  <UiNotice v-if="isRemoved(disk)" tone="warning" class="conflict">
    This preset was removed from the disk while you were editing it.
    <template #actions>
      <UiButton small @click="documents.forget(preset.name)">Discard my edits</UiButton>
      <UiButton small @click="documents.save(preset)">Save it again</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-else tone="warning" class="conflict">
    <strong>This preset changed on disk, in a way that clashes with your unsaved edits.</strong>
    <p v-for="(clash, index) in clashes.slice(0, SHOWN)" :key="index" class="small">{{ clash }}</p>
    <p class="small">
      <template v-if="clashes.length > SHOWN"
        >And {{ countOf(clashes.length - SHOWN, 'more clash', 'more clashes') }}.</template
      >
      All other changes are kept from both.
    </p>
    <template #actions>
      <UiButton small @click="mergeFromDisk(preset, disk, 'theirs')">Prefer the disk</UiButton>
      <UiButton small @click="mergeFromDisk(preset, disk, 'ours')">Prefer my edits</UiButton>
    </template>
  </UiNotice>
</template>

<style scoped>
.conflict {
  margin: var(--space-1) var(--space-3);
}
</style>
