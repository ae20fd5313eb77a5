<script setup lang="ts">
import type { PathRequest } from '#shared/api/app'
import { pickPath } from './pick-path'
import UiButton from './UiButton.vue'
import UiInput from './UiInput.vue'

defineOptions({ inheritAttrs: false })
const {
  kind,
  title = 'Choose',
  extensions,
} = defineProps<{ kind: PathRequest['kind']; title?: string; extensions?: string[] }>()
const path = defineModel<string>({ default: '' })

async function browse(): Promise<void> {
  const startAt = path.value || undefined
  path.value =
    (await pickPath({ kind, title, startAt, extensions: extensions && [...extensions] })) ?? path.value
}
</script>

<template>
  <div class="row">
    <UiInput v-model="path" v-bind="$attrs" />
    <UiButton @click="browse">Browse…</UiButton>
  </div>
</template>
