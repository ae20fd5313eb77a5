<script setup lang="ts">
import type { StoredPreset } from '#shared/formats/preset/stored'
import { ref, watch } from 'vue'
import TabsPreview from '../payload/TabsPreview.vue'
import { useEditedSettings } from './edited-settings'

defineProps<{ stored: StoredPreset }>()

const { game, revealed } = useEditedSettings()
const active = ref('0')
watch(revealed, ([, list, index]) => list === 'tabs' && (active.value = String(index)))
</script>

<template>
  <TabsPreview v-model="active" :stored :game class="small-scale" />
</template>

<style scoped>
.small-scale {
  zoom: 0.8;
}
</style>
