<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { brokenLinkMessage } from '#shared/findings/link-problems'
import { GitBranch } from '@lucide/vue'
import { computed } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useOpenPreset } from '../../stores/open-preset'
import { openDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import { linkToBase, unlink, updateVariants } from './actions'
import { useDifferences } from './use-differences'

const preset = useOpenPreset()
const { name } = preset
const library = useLibrary()
const documents = useDocuments()

const link = computed(() => library.families.linkOf(name))
const base = computed(() => library.families.baseOf(name))
const broken = computed(() => link.value && brokenLinkMessage(link.value))
const differences = useDifferences(preset, base)
const count = computed(() => differences.all.value?.length)

const canUpdate = (one: string): boolean => library.behind.has(one) && !library.byName.get(one)?.card?.locked
const waiting = computed(() => library.families.variantsOf(name).filter(canUpdate).length)
const news = computed(() => {
  if (library.behind.has(name))
    return canUpdate(name) ? 'Its base has changed.' : 'Its base has changed, and the lock keeps it as it is.'
  return waiting.value > 0
    ? `${countOf(waiting.value, 'variant has', 'variants have')} yet to take its changes.`
    : ''
})

function showDifferences(): Promise<void> {
  return openDialog(() => import('./DifferencesDialog.vue'), { preset, base: base.value, differences })
}
</script>

<template>
  <div v-if="link || news" class="family-bar row small" role="group" aria-label="Family">
    <GitBranch :size="14" class="muted" />
    <template v-if="broken">
      <span class="news">{{ broken }}</span>
      <UiButton small @click="linkToBase([name])">Link…</UiButton>
      <UiButton small @click="unlink([name])">Unlink</UiButton>
    </template>
    <template v-else-if="base">
      <span class="base truncate"
        >Variant of
        <button type="button" @click="documents.open(base)">{{ documents.titleOf(base) }}</button></span
      >
      <UiButton v-if="count" small variant="ghost" @click="showDifferences">{{
        countOf(count, 'difference')
      }}</UiButton>
      <span v-else class="muted">{{
        count === 0 ? 'No differences' : differences.failure.value?.message
      }}</span>
    </template>
    <span v-if="news" class="news">{{ news }}</span>
    <UiButton v-if="canUpdate(name) || waiting > 0" small @click="updateVariants([name])">{{
      canUpdate(name) ? 'Update…' : 'Update variants…'
    }}</UiButton>
  </div>
</template>

<style scoped>
.family-bar {
  flex: none;
  min-height: 28px;
  padding: 0 var(--space-4);
}
svg {
  flex: none;
}
.base button {
  color: var(--accent-text);
  font-weight: 500;
}
.base button:hover {
  text-decoration: underline;
}
.news {
  color: var(--warning);
}
</style>
