<script setup lang="ts">
import { isNothing } from '#shared/schema/variants'
import type { Field } from '#shared/views/field'
import { inspectedFields, isLong, isMapLike } from '#shared/views/form/inspection'
import { computed } from 'vue'
import LabelledField from '../controls/LabelledField.vue'
import VariantSelect from '../controls/VariantSelect.vue'
import InspectorList from './InspectorList.vue'

/** `only` picks the fields to show; `omit` leaves some out. */
const { field, only, omit } = defineProps<{
  field: Field
  title?: string
  only?: string[]
  omit?: string[]
}>()

const fields = computed(() => inspectedFields(field, only, omit))
const values = computed(() => fields.value.filter((own) => own.control !== 'container'))
const groups = computed(() => fields.value.filter((own) => own.control === 'container'))
/** Only the form offers the choice between an object and the same object encoded in a string. */
const hasKinds = computed(
  () =>
    field.hasKinds &&
    field.variants.filter((variant) => variant.shape.fields.size > 0 && !isNothing(variant)).length > 1,
)
</script>

<template>
  <InspectorList v-if="title !== undefined && isMapLike(field)" :field :title />
  <div v-else class="inspector-group">
    <h4 v-if="title && values.length > 0" class="section-title">{{ title }}</h4>
    <VariantSelect v-if="hasKinds" :field />
    <div v-if="values.length > 0" class="values">
      <LabelledField v-for="own in values" :key="own.step" :field="own" :class="{ long: isLong(own) }" />
    </div>
    <InspectorGroup
      v-for="own in groups"
      :key="own.step"
      :field="own"
      :title="fields.length === 1 && !isMapLike(own) ? '' : own.title"
    />
  </div>
</template>

<style scoped>
.inspector-group {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-2);
}
.values {
  display: grid;
  grid-auto-flow: dense;
  grid-template-columns: repeat(auto-fill, minmax(max(72px, 28%), 1fr));
  gap: var(--space-2);
}
.long {
  grid-column: 1 / -1;
}
</style>
