<script setup lang="ts">
import type { Option } from '#shared/views/options'
import ItemGlyph from './ItemGlyph.vue'

defineProps<{ option: Option }>()
</script>

<template>
  <ItemGlyph v-if="option.look?.color || option.look?.art" :look="option.look" class="glyph" />
  <span class="name truncate">{{ option.label }}</span>
  <span class="detail grow muted small truncate">{{
    option.look?.facts.join(' · ') || option.entry?.description
  }}</span>
</template>

<style scoped>
.glyph {
  flex: none;
  width: 20px;
  height: 20px;
}
.name {
  flex: 0 1 auto;
}
.detail {
  text-align: right;
}
</style>
