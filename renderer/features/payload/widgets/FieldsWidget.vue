<script setup lang="ts">
import type { WidgetOf } from '#shared/formats/project/views'
import { describePlace } from '#shared/payload/naming'
import { fieldAt } from '#shared/views/field'
import { placesOf } from '#shared/payload/places'
import { computed } from 'vue'
import LabelledField from '../controls/LabelledField.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import InspectorGroup from '../inspector/InspectorGroup.vue'

/** A wildcard can select thousands of fields. The table widget is the one for that. */
const MAX_FIELDS = 60

const { widget } = defineProps<{ widget: WidgetOf<'fields'> }>()
const { payload } = useEditing()

const places = computed(() =>
  widget.paths.flatMap((pattern) => placesOf(payload.value, pattern).map((path) => ({ path, pattern }))),
)
const fields = computed(() =>
  places.value.slice(0, MAX_FIELDS).map(({ path, pattern }) => ({
    field: fieldAt(payload.value, path),
    label: pattern.includes('*') ? describePlace(payload.value, path) : undefined,
  })),
)
</script>

<template>
  <WidgetFrame :title="widget.title ?? ''">
    <div class="fields">
      <template v-for="({ field, label }, index) in fields" :key="index">
        <InspectorGroup
          v-if="field.control === 'container'"
          :field
          :title="label ?? field.title"
          class="group"
        />
        <LabelledField v-else :field :label />
      </template>
    </div>
    <p v-if="places.length === 0" class="muted small">This preset has none of these fields.</p>
    <p v-else-if="places.length > MAX_FIELDS" class="muted small">
      {{ places.length - MAX_FIELDS }} more are in the form.
    </p>
  </WidgetFrame>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(108px, 1fr));
  gap: var(--space-2) var(--space-3);
}
.labelled-field {
  max-width: 360px;
}
.group {
  grid-column: 1 / -1;
}
</style>
