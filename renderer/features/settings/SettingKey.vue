<script setup lang="ts">
import type { Path } from '#shared/json/pointer'
import UiInput from '../../ui/UiInput.vue'
import { useEditedSettings } from './edited-settings'

/** The name of an entry of a map. It changes when the field is left, since half a name may be another entry's. */
const { path } = defineProps<{ path: Path }>()

const edited = useEditedSettings()

function rename({ target }: Event): void {
  const input = target as HTMLInputElement
  const isFree = input.value !== '' && edited.at([...path.slice(0, -1), input.value]) === undefined
  if (isFree) edited.edit({ op: 'rename', path, key: input.value })
  else input.value = String(path.at(-1))
}
</script>

<template>
  <UiInput :model-value="String(path.at(-1))" @change="rename" />
</template>
