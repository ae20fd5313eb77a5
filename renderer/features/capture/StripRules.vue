<script setup lang="ts">
import { groupBy } from '#shared/base/group-by'
import { stripRuleLabel, type StrippedPlace } from '#shared/strip/report'
import { ShieldCheck } from '@lucide/vue'
import { computed } from 'vue'
import { useProject } from '../../stores/project'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiNotice from '../../ui/UiNotice.vue'
import StrippedPlaces from './StrippedPlaces.vue'

/** `asked` are the questions on screen, whose rules need no tick box as well. */
const { stripped, asked = [] } = defineProps<{
  stripped: StrippedPlace[]
  chosen: string[]
  asked?: string[]
}>()
defineEmits<{ tick: [rule: string, isTicked: boolean] }>()

const project = useProject()
const rules = computed(() => project.game?.settings.strip ?? [])
const optional = computed(() =>
  rules.value.filter((rule) => rule.optional && !asked.includes(rule.question ?? '')),
)
const places = computed(() => groupBy(stripped, ({ rule }) => rule))
</script>

<template>
  <UiNotice v-if="rules.length === 0 && asked.length === 0" tone="warning">
    This project has no strip rules, so any identity in the save stays in the preset.
  </UiNotice>
  <section v-if="rules.some((rule) => !rule.optional)" aria-label="Stripped">
    <h3 class="section-title">Stripped before anything is written</h3>
    <template v-for="rule in rules" :key="rule.id">
      <div v-if="!rule.optional" class="rule row">
        <ShieldCheck :size="14" :class="places.has(rule.id) ? 'done' : 'muted'" />
        <div class="grow">
          {{ stripRuleLabel(rule) }}
          <StrippedPlaces :label="stripRuleLabel(rule)" :places="places.get(rule.id) ?? []" />
        </div>
      </div>
    </template>
  </section>
  <section v-if="optional.length > 0" aria-label="Optional rules">
    <h3 class="section-title">Also strip</h3>
    <div v-for="rule in optional" :key="rule.id" class="rule">
      <UiCheckbox
        :model-value="chosen.includes(rule.id)"
        :label="stripRuleLabel(rule)"
        :hint="rule.reason"
        @update:model-value="$emit('tick', rule.id, $event)"
      />
      <StrippedPlaces
        v-if="(places.get(rule.id)?.length ?? 0) > 1"
        class="indented"
        :label="stripRuleLabel(rule)"
        :places="places.get(rule.id) ?? []"
      />
    </div>
  </section>
</template>

<style scoped>
.rule {
  align-items: flex-start;
  margin-top: 6px;
}
svg {
  margin-top: 2px;
}
.done {
  color: var(--success);
}
.indented {
  margin-left: 22px;
}
</style>
