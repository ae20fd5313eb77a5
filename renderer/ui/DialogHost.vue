<script setup lang="ts">
import { provide } from 'vue'
import { DIALOG, type OpenDialog } from './dialogs'

const { dialog } = defineProps<{ dialog: OpenDialog }>()
provide(DIALOG, dialog)
</script>

<template>
  <component :is="dialog.component" v-bind="dialog.props" />
</template>
