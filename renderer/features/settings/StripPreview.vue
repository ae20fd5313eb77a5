<script setup lang="ts">
import { countOf, truncate } from '#shared/base/wording'
import { pathOf, Pattern } from '#shared/json/pattern'
import { describePlace } from '#shared/payload/naming'
import type { Payload } from '#shared/payload/payload'
import { isStripped } from '#shared/strip/neutral'
import { stripRuleLabel } from '#shared/strip/report'
import { computed } from 'vue'
import UiBadge from '../../ui/UiBadge.vue'

const MOST_PLACES = 4

const { payload } = defineProps<{ payload: Payload }>()

const rules = computed(() =>
  payload.game.settings.strip.map((rule) => {
    const matches = rule.paths.flatMap((path) => new Pattern(path, true).select(payload.root))
    const places = matches.slice(0, MOST_PLACES).map((match) => ({
      place: describePlace(payload, pathOf(match)),
      value: truncate(rule.keys ? String(match.step) : payload.textOf(match), 40),
      isNeutral: isStripped(rule, rule.keys ? String(match.step) : match.value),
    }))
    return { label: stripRuleLabel(rule), isOptional: rule.optional, count: matches.length, places }
  }),
)
</script>

<template>
  <ul class="stack" aria-label="What the strip rules select">
    <li v-for="({ label, isOptional, count, places }, index) in rules" :key="index">
      <p class="row">
        <strong>{{ label }}</strong><span class="muted"
          >selects {{ count > 0 ? countOf(count, 'place') : 'nothing here' }}</span
        >
      </p>
      <div v-for="({ place, value, isNeutral }, at) in places" :key="at" class="row small">
        <span class="truncate">{{ place }}</span>
        <code class="grow truncate muted">{{ value }}</code>
        <UiBadge :tone="isNeutral ? 'neutral' : isOptional ? 'info' : 'warning'">
          {{ isNeutral ? 'Neutral' : isOptional ? 'Stripped if ticked' : 'Would be stripped' }}
        </UiBadge>
      </div>
    </li>
    <li v-if="rules.length === 0" class="muted">There are no strip rules, so a capture keeps everything.</li>
  </ul>
</template>
