<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../components/CommandButton.vue'
import { isDefaultPreset } from '../features/library/actions'
import AvailabilityBadge from '../features/library/AvailabilityBadge.vue'
import PresetIcon from '../features/library/PresetIcon.vue'
import { useCommands } from '../stores/commands'
import { useFeatures } from '../stores/features'
import { useOpenPreset } from '../stores/open-preset'
import UiBadge from '../ui/UiBadge.vue'
import UiIconButton from '../ui/UiIconButton.vue'
import UiMenu from '../ui/UiMenu.vue'

const preset = useOpenPreset()
const commands = useCommands()
const features = useFeatures()

const subtitle = computed(() =>
  [preset.name !== preset.title && preset.name, isDefaultPreset(preset.name) && 'the default preset']
    .filter(Boolean)
    .join(' · '),
)

const stepLabel = (action: string, step?: { label: string }): string =>
  step ? `${action}: ${step.label}` : action
</script>

<template>
  <div class="preset-header row">
    <PresetIcon :name="preset.name" :size="36" />
    <div class="identity grow">
      <div class="row">
        <h1 class="truncate">{{ preset.title }}</h1>
        <AvailabilityBadge v-if="preset.card" :availability="preset.card.availability" />
        <component :is="badge" v-for="(badge, index) in features.components('presetBadges')" :key="index" />
        <UiBadge v-if="preset.isDirty" tone="accent">Unsaved</UiBadge>
      </div>
      <p v-if="subtitle" class="muted small truncate">{{ subtitle }}</p>
    </div>
    <div class="history">
      <CommandButton id="undo" icon-only :tooltip="stepLabel('Undo', preset.history.nextUndo)" />
      <CommandButton id="redo" icon-only :tooltip="stepLabel('Redo', preset.history.nextRedo)" />
    </div>
    <CommandButton v-for="{ id } in commands.placedIn('preset')" :id :key="id" />
    <CommandButton id="save" :variant="preset.isDirty ? 'primary' : 'default'" />
    <UiMenu :items="commands.menuItems('preset')" align="end">
      <UiIconButton :icon="Ellipsis" label="More actions" />
    </UiMenu>
  </div>
</template>

<style scoped>
.preset-header {
  flex: none;
  padding: 10px var(--space-3) var(--space-1) var(--space-4);
}
.identity {
  margin-left: var(--space-1);
  overflow: hidden;
}
h1 {
  font-size: var(--text-large);
  line-height: 20px;
}
.history {
  display: flex;
}
</style>
