<script setup lang="ts">
import { FileWarning, UsersRound } from '@lucide/vue'
import CommandButton from '../../components/CommandButton.vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import UiEmpty from '../../ui/UiEmpty.vue'

const documents = useDocuments()
const library = useLibrary()
</script>

<template>
  <UiEmpty v-if="documents.failure" :icon="FileWarning" :title="`${library.selection[0]} cannot be opened`">
    {{ documents.failure.message }} Its files are left as they are.
    <template #actions>
      <CommandButton id="history" label="Earlier versions" />
      <CommandButton id="preset.showInFolder" />
    </template>
  </UiEmpty>
  <div v-else-if="!library.isLoaded || library.selection.length > 0" class="grow" />
  <UiEmpty
    v-else
    class="after-a-moment"
    :icon="UsersRound"
    :title="library.presets.length > 0 ? 'Choose a preset in the library' : 'The library is empty'"
  >
    Capture a character from the running game, or drop save files anywhere on this window.
    <template #actions>
      <CommandButton id="capture" variant="primary" label="Capture a character" />
      <CommandButton id="import" />
      <CommandButton id="preset.new" label="Start from nothing" />
    </template>
  </UiEmpty>
</template>
