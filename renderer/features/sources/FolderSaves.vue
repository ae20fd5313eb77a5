<script setup lang="ts">
import { toFailure, type Failure } from '#shared/base/errors'
import { countOf, formatMoment } from '#shared/base/wording'
import { describeSummary, FOLDER_POLL_MS, type SaveListing } from '#shared/operations/sources/folder-save'
import { FolderSearch } from '@lucide/vue'
import { useTimeoutPoll } from '@vueuse/core'
import { shallowRef, useId } from 'vue'
import { api } from '../../host/api'
import UiChoice from '../../ui/UiChoice.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import SaveThumbnail from './SaveThumbnail.vue'

const { source } = defineProps<{ source: string }>()
const chosen = defineModel<string>()

const group = useId()
const listing = shallowRef<SaveListing>()
const failure = shallowRef<Failure>()
/** Until the user picks a save, the choice follows the newest. */
let picked: string | undefined

function choose(file = picked): void {
  picked = file
  const readable = listing.value?.saves.filter(({ problem }) => !problem) ?? []
  chosen.value = (readable.find((save) => save.file === picked) ?? readable[0])?.file
}

async function look(): Promise<void> {
  try {
    listing.value = await api.listFolderSaves({ source })
    failure.value = undefined
  } catch (error) {
    listing.value = undefined
    failure.value = toFailure(error)
  }
  choose()
}

useTimeoutPoll(look, FOLDER_POLL_MS, { immediateCallback: true })
</script>

<template>
  <template v-if="listing?.saves.length">
    <div class="saves stack" role="radiogroup" aria-label="Saves, newest first">
      <UiChoice
        v-for="save in listing.saves"
        :key="save.file"
        :group
        :title="
          save.writing
            ? 'Still being written…'
            : save.problem
              ? 'Unreadable save'
              : (save.name ?? 'Unnamed character')
        "
        :detail="save.problem ?? describeSummary(save)"
        :checked="save.file === chosen"
        :disabled="save.problem !== undefined"
        @choose="choose(save.file)"
      >
        <template #picture
          ><SaveThumbnail :key="save.savedAt" :source :file="save.hasThumbnail ? save.file : undefined"
        /></template>
        <time class="muted small" :datetime="save.savedAt">{{ formatMoment(save.savedAt) }}</time>
      </UiChoice>
      <p v-if="listing.omitted > 0" class="muted small">
        {{ countOf(listing.omitted, 'older file') }} not shown.
      </p>
    </div>
    <p class="folder muted small truncate" :data-tooltip="listing.folder">Watching {{ listing.folder }}</p>
  </template>
  <UiEmpty v-else-if="listing || failure" :icon="FolderSearch" title="No saves yet" class="empty">
    {{ failure?.message ?? `Watching ${listing?.folder}. A save appears here by itself.` }}
  </UiEmpty>
</template>

<style scoped>
.saves {
  gap: 6px;
  max-height: 260px;
  overflow-y: auto;
}
.folder {
  flex: none;
}
.empty {
  overflow-wrap: anywhere;
}
</style>
