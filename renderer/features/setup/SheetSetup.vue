<script setup lang="ts">
import type { Failure } from '#shared/base/errors'
import { GameModel } from '#shared/formats/project/game-model'
import type { SheetProposal } from '#shared/setup/sheet/proposal'
import { refDebounced } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { provideArtPreview } from '../../stores/art'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSelect from '../../ui/UiSelect.vue'
import TabsPreview from '../payload/TabsPreview.vue'
import type { SheetForm } from './sheet-form'
import SheetPartRow from './SheetPartRow.vue'

const TYPING_PAUSE_MS = 200

const { proposal, failure, presentArt } = defineProps<{
  proposal: SheetProposal | undefined
  failure: Failure | undefined
  /** The folder of the art that the project has already. */
  presentArt?: string | undefined
}>()
const form = defineModel<SheetForm>({ required: true })

// A mistyped folder should not take the sheet off the screen.
const shown = shallowRef(proposal)
watch([() => proposal, () => failure], () => (shown.value = proposal ?? (failure && shown.value)))
const game = computed(() => shown.value?.preview && new GameModel(shown.value.preview.definition))

const art = computed({
  get: () => form.value.art,
  set: (folder) => (form.value = { ...form.value, art: folder }),
})
const typedArt = refDebounced(art, TYPING_PAUSE_MS)
provideArtPreview(() => typedArt.value.trim() || presentArt)

const otherLists = computed(() => [
  { value: '', label: 'Choose a list…' },
  ...(shown.value?.otherLists ?? []).map(({ path, title }) => ({ value: path, label: title })),
])
function addList(path = ''): void {
  if (path) form.value = { ...form.value, lists: [...form.value.lists, path] }
}
</script>

<template>
  <div class="sheet-setup">
    <div class="choices stack">
      <slot />
      <UiField label="Art folder" :hint="shown?.art ?? 'Optional: PNG, JPEG or WebP images of your items.'">
        <UiPathInput
          v-model="art"
          kind="folder"
          title="Choose the folder of images"
          :placeholder="presentArt"
        />
      </UiField>
      <section v-if="shown" aria-labelledby="sheet-parts">
        <h3 id="sheet-parts" class="section-title">On the sheet</h3>
        <ul v-if="shown.parts.length > 0" role="presentation">
          <SheetPartRow v-for="part in shown.parts" :key="part.id" v-model="form" :part />
        </ul>
        <p v-else class="muted">No bag, equipment, quests or map were recognised.</p>
      </section>
      <UiField v-if="otherLists.length > 1" label="More items are in">
        <UiSelect
          :key="form.lists.length"
          model-value=""
          :options="otherLists"
          @update:model-value="addList"
        />
      </UiField>
    </div>
    <div class="preview stack">
      <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
      <UiNotice v-for="note in shown?.notes" :key="note" tone="warning">{{ note }}</UiNotice>
      <TabsPreview
        v-if="game && shown?.preview"
        :key="shown.preview.preset.payloadText"
        :stored="shown.preview.preset"
        :game
      />
      <slot v-else-if="!failure" name="empty" />
    </div>
  </div>
</template>

<style scoped>
.sheet-setup {
  display: grid;
  flex: 1;
  grid-template-columns: 330px minmax(0, 1fr);
  grid-template-rows: minmax(0, 1fr);
  gap: var(--space-3);
  min-height: 0;
}
.choices {
  margin-left: -2px;
  padding: 2px var(--space-2) 2px 2px;
  overflow-y: auto;
}
h3 {
  margin-bottom: var(--space-1);
}
.preview {
  min-height: 0;
}
</style>
