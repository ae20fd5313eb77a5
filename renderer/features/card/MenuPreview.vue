<script setup lang="ts">
import { shareOf, truncate } from '#shared/base/wording'
import { isListed, type Target } from '#shared/formats/preset/availability'
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import UiIconButton from '../../ui/UiIconButton.vue'
import UiNotice from '../../ui/UiNotice.vue'
import PresetIcon from '../library/PresetIcon.vue'
import { useLibraryRows } from '../library/rows'

const PAGE = 8

/** `name` is the preset to start on. */
const { target, name } = defineProps<{ target: Target; name?: string }>()

const library = useLibrary()
const documents = useDocuments()
const { classOf } = useLibraryRows()

const entries = computed(() =>
  library.names.flatMap((listed) => {
    const card = documents.cardOf(listed)
    return card && isListed(card.availability, target) ? [{ name: listed, card }] : []
  }),
)
const ownIndex = computed(() => entries.value.findIndex((entry) => entry.name === name))
const index = ref(0)
const chosen = computed(() => entries.value[index.value] ?? entries.value[0])
const pageStart = computed(() => index.value - (index.value % PAGE))

watch([ownIndex, () => target], () => (index.value = Math.max(0, ownIndex.value)), { immediate: true })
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
            <p class="description muted clamp">{{ chosen.card.description }}</p>
          </div>
        </div>
        <ul :aria-label="`Listed in a ${target} build`">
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
      <p v-else class="nobody muted">This build's menu is empty.</p>
    </div>
    <div class="row muted small">
      <span class="grow"
        >A {{ target }} build lists {{ shareOf(entries.length, library.names.length, 'preset') }}.</span
      >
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
    <UiNotice v-if="name && ownIndex < 0"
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
