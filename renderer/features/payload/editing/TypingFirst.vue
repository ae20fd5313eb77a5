<script setup lang="ts">
// Gives its content the inventory as of the last check, so that typing does not redraw it with every key.

import { computed, provide } from 'vue'
import { EDITING, useEditing } from './editing'

const editing = useEditing()
const inventory = editing.settledInventory
provide(EDITING, { ...editing, inventory, payload: computed(() => inventory.value.payload) })
</script>

<template>
  <slot />
</template>
