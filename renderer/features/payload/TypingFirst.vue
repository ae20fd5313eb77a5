<script setup lang="ts">
// While someone types in a field, what is inside redraws once with the findings, and not with every key.
// It catches up before any other gesture can start, so none acts on a stale board.

import { useEventListener } from '@vueuse/core'
import { computed, provide, watch } from 'vue'
import type { Board } from '#shared/views/items/board'
import { EDITING, useEditing } from './editing'

const editing = useEditing()
const { preset, payload, typed } = editing

const board = computed<Board>((shown) =>
  shown && typed.value === payload.value ? shown : editing.board.value,
)
provide(EDITING, { ...editing, board, payload: computed(() => board.value.payload) })

function catchUp(): void {
  typed.value = undefined
}
watch(() => preset.findings, catchUp)
useEventListener(['pointerdown', 'focusout'], catchUp, { capture: true })
</script>

<template>
  <slot />
</template>
