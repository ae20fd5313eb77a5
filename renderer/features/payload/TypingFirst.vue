<script setup lang="ts">
// What is inside sees the settled board, and so does not redraw with every key.

import { computed, provide } from 'vue'
import { EDITING, useEditing } from './editing'

const editing = useEditing()
const board = editing.settledBoard
provide(EDITING, { ...editing, board, payload: computed(() => board.value.payload) })
</script>

<template>
  <slot />
</template>
