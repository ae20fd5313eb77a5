<script setup lang="ts">
import { startsWith, type Path } from '#shared/json/pointer'
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Trash2 } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiField from '../../ui/UiField.vue'
import UiIconButton from '../../ui/UiIconButton.vue'
import { useEditedSettings } from './edited-settings'
import SettingFields from './SettingFields.vue'
import SettingKey from './SettingKey.vue'
import { captionOf, type Spec } from './spec'

/** One rule, tab or other entry, which unfolds into its form. `count` is the length of its list. */
const { path, count } = defineProps<{ path: Path; spec: Spec; count: number }>()
defineEmits<{ remove: []; move: [by: number] }>()

const edited = useEditedSettings()
const step = computed(() => path.at(-1) ?? 0)
const caption = computed(() => captionOf(step.value, edited.at(path)))
const problem = computed(() => edited.problemsUnder(path)[0])
/** Only the order of tabs, widgets and steps means anything. */
const isOrdered = computed(() => ['tabs', 'widgets', 'steps', 'states'].includes(String(path.at(-2))))

const isOpen = ref(startsWith(edited.revealed.value, path))
const element = useTemplateRef('element')
watch(
  [edited.revealed, element],
  ([revealed]) => {
    if (!startsWith(revealed, path)) return
    isOpen.value = true
    element.value?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="element" class="setting-entry" role="group" :aria-label="caption.title">
    <div class="head row">
      <button type="button" class="grow row" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        <component :is="isOpen ? ChevronDown : ChevronRight" :size="14" class="muted" />
        <span class="title truncate">{{ caption.title }}</span>
        <span class="grow truncate muted mono">{{ caption.detail }}</span>
        <SeverityIcon v-if="problem" :severity="problem.severity" />
      </button>
      <template v-if="isOrdered">
        <UiIconButton
          small
          :icon="ArrowUp"
          label="Move up"
          :disabled="step === 0"
          @click="$emit('move', -1)"
        />
        <UiIconButton
          small
          :icon="ArrowDown"
          label="Move down"
          :disabled="step === count - 1"
          @click="$emit('move', 1)"
        />
      </template>
      <UiIconButton small :icon="Trash2" :label="`Remove ${caption.title}`" @click="$emit('remove')" />
    </div>
    <div v-if="isOpen" class="body stack">
      <UiField v-if="typeof step === 'string'" label="Name"><SettingKey :path /></UiField>
      <SettingFields :path :spec />
    </div>
  </div>
</template>

<style scoped>
.setting-entry {
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--raised);
}
.head {
  gap: 0;
  padding-right: var(--space-1);
}
.head > button:first-child {
  height: 32px;
  padding: 0 var(--space-2);
}
.title {
  max-width: 70%;
  font-weight: 500;
}
.body {
  padding: var(--space-3);
  border-top: 1px solid var(--border);
}
</style>
