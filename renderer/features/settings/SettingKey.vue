<script setup lang="ts">
import type { Path } from '#shared/json/pointer'
import { useId } from 'vue'
import { toast } from '../../ui/toasts'
import UiInput from '../../ui/UiInput.vue'
import { useEditedSettings } from './edited-settings'

/** The name of an entry of a map. It changes when the field is left, since half a name may be another entry's. */
const { path } = defineProps<{ path: Path }>()

defineOptions({ inheritAttrs: false })

const edited = useEditedSettings()
const listId = useId()

function rename({ target }: Event): void {
  const input = target as HTMLInputElement
  const [old, name] = [String(path.at(-1)), input.value]
  if (name !== '' && edited.at([...path.slice(0, -1), name]) === undefined) return edited.rename(path, name)
  input.value = old
  if (name !== '' && name !== old)
    toast(`"${name}" is taken, so the name stays "${old}".`, { tone: 'warning' })
}
</script>

<template>
  <UiInput v-bind="$attrs" :model-value="String(path.at(-1))" :list="listId" @change="rename" />
  <datalist :id="listId">
    <option v-for="value in edited.fieldsAt(path.slice(0, -1))" :key="value" :value />
  </datalist>
</template>
