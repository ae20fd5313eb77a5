<script setup lang="ts">
import { useField } from './field'

const text = defineModel<string>({ default: '' })
const field = useField()
</script>

<template>
  <input v-model="text" v-bind="field" class="control" autocomplete="off" spellcheck="false" />
</template>
