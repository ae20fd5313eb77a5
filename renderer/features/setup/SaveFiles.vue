<script setup lang="ts">
import { capitalize } from '#shared/base/wording'
import { FilePlus } from '@lucide/vue'
import { pickPaths } from '../../ui/pick-path'
import UiButton from '../../ui/UiButton.vue'
import UiChip from '../../ui/UiChip.vue'

const { noun = 'saves' } = defineProps<{ noun?: string }>()
const files = defineModel<string[]>({ required: true })

async function add(): Promise<void> {
  const picked = await pickPaths({ kind: 'file', title: `Choose ${noun} of your game` })
  files.value = [...new Set([...files.value, ...picked])]
}
</script>

<template>
  <div class="save-files row" role="group" :aria-label="capitalize(noun)">
    <UiButton :icon="FilePlus" :autofocus="noun === 'saves'" @click="add">Add {{ noun }}…</UiButton>
    <UiChip
      v-for="file in files"
      :key="file"
      :label="file.split(/[\\/]/).at(-1) ?? file"
      :data-tooltip="file"
      @remove="files = files.filter((other) => other !== file)"
    />
    <span v-if="files.length === 0" class="muted"><slot /></span>
  </div>
</template>

<style scoped>
.save-files {
  flex-wrap: wrap;
}
</style>
