<script setup lang="ts">
import UiSelect from '../../ui/UiSelect.vue'
import { useAudiences } from './audience'

const audiences = useAudiences()
</script>

<template>
  <UiSelect
    v-if="audiences.locales.length > 0"
    v-model="audiences.previewLocale"
    :options="[{ value: '', label: 'Source text' }, ...audiences.localeOptions]"
    aria-label="Language of the preview"
    class="language-picker"
  />
</template>

<style scoped>
.language-picker {
  width: auto;
  max-width: 180px;
}
</style>
