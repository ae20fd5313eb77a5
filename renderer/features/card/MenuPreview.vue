<script setup lang="ts">
import { shareOf, truncate } from '#shared/base/wording'
import { isListed } from '#shared/formats/preset/availability'
import { fieldTitle, shippedFields } from '#shared/formats/preset/fields'
import { localize } from '#shared/formats/preset/locale'
import { shippedTranslations } from '#shared/formats/preset/translations'
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiNotice from '../../ui/UiNotice.vue'
import PresetIcon from '../library/PresetIcon.vue'
import { useLibraryRows } from '../library/rows'
import { useAudiences, type Audience } from './audience'

const PAGE = 8

/** `name` is the preset to start on. */
const { audience, locale, name } = defineProps<{ audience: Audience; locale?: string; name?: string }>()

const project = useProject()
const audiences = useAudiences()
const library = useLibrary()
const documents = useDocuments()
const { classOf } = useLibraryRows()

const target = computed(() => audience.target ?? 'shipping')
const title = computed(() =>
  audience.name === undefined ? `a ${target.value} build` : `the build ${audience.name}`,
)
const shipped = computed(() => audiences.shippedBy(audience))
const mistake = computed(() => audiences.selectionOf(audience.where)?.mistake)
const entries = computed(() =>
  (shipped.value ?? []).flatMap(({ name, card }) => {
    if (!card || !isListed(card.availability, target.value)) return []
    const translations = locale ? shippedTranslations(card, audiences.locales) : undefined
    return [{ name, card: localize({ ...card, translations }, locale) }]
  }),
)
const tally = computed(() => {
  const total = library.names.length
  return audience.name === undefined
    ? `A ${target.value} build lists ${shareOf(entries.value.length, total, 'preset')}.`
    : `Ships ${shareOf(shipped.value?.length ?? 0, total, 'preset')}, and lists ${entries.value.length}.`
})
const ownIndex = computed(() => entries.value.findIndex((entry) => entry.name === name))
const index = ref(0)
const chosen = computed(() => entries.value[index.value] ?? entries.value[0])
const pageStart = computed(() => index.value - (index.value % PAGE))
const traits = computed(() => {
  const declared = project.game?.settings.cardFields ?? {}
  return Object.entries(shippedFields(chosen.value?.card.fields, declared) ?? {}).flatMap(([key, value]) => {
    const title = fieldTitle(key, declared[key] ?? {})
    return value === false ? [] : value === true ? title : `${title}: ${value}`
  })
})

watch([ownIndex, title], () => (index.value = Math.max(0, ownIndex.value)), { immediate: true })
</script>

<template>
  <div class="menu-preview stack">
    <div class="screen stack">
      <p class="heading section-title">Choose your character</p>
      <template v-if="chosen">
        <div class="hero">
          <div class="portrait"><PresetIcon :name="chosen.name" /></div>
          <div class="grow">
            <p class="name clamp">{{ chosen.card.displayName }}</p>
            <p class="class small truncate">{{ classOf(chosen.card) }}</p>
            <p v-if="traits.length > 0" class="class small clamp">{{ traits.join(' · ') }}</p>
            <p dir="auto" class="description muted clamp">{{ chosen.card.description }}</p>
          </div>
        </div>
        <ul :aria-label="`Listed in ${title}`">
          <li v-for="(entry, offset) in entries.slice(pageStart, pageStart + PAGE)" :key="entry.name">
            <button
              type="button"
              :aria-pressed="entry === chosen"
              :data-tooltip="entry.card.displayName"
              @click="index = pageStart + offset"
            >
              <PresetIcon :name="entry.name" />
              <span class="truncate">{{ entry.card.displayName || entry.name }}</span>
            </button>
          </li>
        </ul>
      </template>
      <p v-else class="nobody muted">
        {{ mistake ?? (shipped ? "This build's menu is empty." : 'Searching the library…') }}
      </p>
    </div>
    <div class="row muted small">
      <span class="grow">{{ shipped && tally }}</span>
      <slot />
      <template v-if="entries.length > PAGE">
        <UiIconButton
          :icon="ChevronLeft"
          label="Previous page"
          small
          :disabled="pageStart === 0"
          @click="index = pageStart - PAGE"
        />
        <UiIconButton
          :icon="ChevronRight"
          label="Next page"
          small
          :disabled="pageStart + PAGE >= entries.length"
          @click="index = pageStart + PAGE"
        />
      </template>
    </div>
    <UiNotice v-if="name && shipped && ownIndex < 0"
      >{{ truncate(documents.titleOf(name)) }} is not in this menu.</UiNotice
    >
  </div>
</template>

<style scoped>
.menu-preview {
  gap: var(--space-2);
  min-width: 0;
}
/* It stands for the game's screen, so it is dark in either theme. */
.screen {
  --text-muted: #b4b0a8;
  --hover: rgb(255 255 255 / 7%);
  --gold: #dcb878;
  padding: 14px var(--space-4);
  border: 1px solid var(--border);
  border-radius: var(--radius-large);
  background: #0e0f13;
  color: #f1ece2;
}
.heading {
  letter-spacing: 0.16em;
  text-align: center;
}
.hero {
  display: flex;
  gap: 14px;
  min-height: 104px;
  overflow-wrap: anywhere;
}
.portrait {
  flex: 0 0 27%;
}
.name {
  font-size: 17px;
  font-weight: 600;
  line-height: 1.25;
}
.class {
  margin-bottom: var(--space-1);
  color: var(--gold);
}
.description {
  --lines: 5;
  white-space: pre-line;
}
ul {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-1);
  padding-top: 10px;
  border-top: 1px solid var(--hover);
}
li button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: var(--space-1);
  width: 100%;
  padding: 6px 2px var(--space-1);
  border-radius: var(--radius);
  font-size: 11px;
}
li button > :first-child {
  max-width: 52px;
}
li button .truncate {
  max-width: 100%;
}
li button:hover {
  background: var(--hover);
}
li button[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1px var(--gold);
}
.nobody {
  padding: 56px 0;
  text-align: center;
}
</style>
