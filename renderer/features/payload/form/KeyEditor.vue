<script setup lang="ts">
import type { Field } from '#shared/views/field'
import { renameKey } from '#shared/views/field-edits'
import { onMounted, useTemplateRef } from 'vue'
import { useEditing } from '../editing/editing'

const { field } = defineProps<{ field: Field }>()
const emit = defineEmits<{ done: [] }>()
const { payload, perform } = useEditing()

const input = useTemplateRef('input')
const original = String(field.step)
let isDone = false

onMounted(() => {
  if (input.value) input.value.value = original
  input.value?.select()
})

function finish(key = original): void {
  if (isDone) return
  isDone = true
  emit('done')
  if (key !== original) perform(renameKey(payload.value, field, key))
}
</script>

<template>
  <input
    ref="input"
    class="control"
    aria-label="New name"
    spellcheck="false"
    @blur="finish(input?.value)"
    @keydown.enter="finish(input?.value)"
    @keydown.esc.stop="finish()"
  />
</template>
