<script setup lang="ts">
import { useField } from './field'

const text = defineModel<string>({ default: '' })
const field = useField()
</script>

<template>
  <textarea v-model="text" v-bind="field" class="control" rows="3" />
</template>

<style scoped>
textarea {
  height: auto;
  padding-block: 5px;
  resize: vertical;
}
</style>
