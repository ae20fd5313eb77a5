<script setup lang="ts">
import { computedAsync, useElementVisibility } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { api } from '../../host/api'
import SavePicture from './SavePicture.vue'

/** `file` is absent for a save with no picture. */
const { source, file } = defineProps<{ source: string; file?: string }>()

const hasBeenSeen = useElementVisibility(useTemplateRef('frame'), { once: true })
const url = computedAsync(() =>
  file && hasBeenSeen.value ? api.readFolderThumbnail({ source, save: file }).catch(() => null) : null,
)
</script>

<template>
  <SavePicture ref="frame" :url :height="36" />
</template>
