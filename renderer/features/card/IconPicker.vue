<script setup lang="ts">
import { StudioError } from '#shared/base/errors'
import { MAX_ICON_BYTES, tooLarge } from '#shared/base/limits'
import { Camera, ImageUp, Pencil, Trash2 } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { api } from '../../host/api'
import { readBase64 } from '../../host/read-base64'
import { useOpenPreset } from '../../stores/open-preset'
import type { MenuItem } from '../../ui/types'
import UiMenu from '../../ui/UiMenu.vue'
import { useGames } from '../games/store'
import { useIcons } from '../library/icons'
import PresetIcon from '../library/PresetIcon.vue'

/** How the two formats begin, in base64. A file's name proves nothing. */
const SIGNATURES = { png: 'iVBORw', jpeg: '/9j/' }

const preset = useOpenPreset()
const games = useGames()
const icons = useIcons()
const input = useTemplateRef('input')

const items = computed((): MenuItem[] => [
  { label: 'Choose an image…', icon: ImageUp, run: () => input.value?.click() },
  { label: "Take the running game's picture", icon: Camera, disabled: !games.target, run: useThumbnail },
  { label: 'Remove the icon', icon: Trash2, disabled: !preset.card?.icon, run: () => setIcon(null) },
])

async function setIcon(icon: string | null): Promise<void> {
  preset.setIcon(icon, await icons.read(preset.name))
}

async function useImage(file: File | undefined): Promise<void> {
  if (!file) return
  if (file.size > MAX_ICON_BYTES) throw tooLarge(file.name, MAX_ICON_BYTES)
  const data = await readBase64(file)
  const [format] = Object.entries(SIGNATURES).find(([, start]) => data.startsWith(start)) ?? []
  if (!format) throw new StudioError('unreadable', `${file.name} is not a PNG or JPEG image.`)
  await setIcon(`data:image/${format};base64,${data}`)
}

async function useThumbnail(): Promise<void> {
  const { saveId, thumbnail } = await api.holdSave({ source: { kind: 'game', ...games.target } })
  await api.releaseSave({ saveId })
  if (!thumbnail) throw new StudioError('refused', 'This game sends no picture with its captures.')
  await setIcon(thumbnail)
}

async function onChoose({ target }: Event): Promise<void> {
  const picker = target as HTMLInputElement
  await useImage(picker.files?.[0]).finally(() => (picker.value = ''))
}
</script>

<template>
  <div class="icon-picker" @dragover.prevent @drop.prevent="useImage($event.dataTransfer?.files[0])">
    <UiMenu :items>
      <button type="button" aria-label="Icon" data-tooltip="Change the icon, or drop an image here">
        <PresetIcon :name="preset.name" :size="112" />
        <span class="edit"><Pencil :size="12" /></span>
      </button>
    </UiMenu>
    <input ref="input" type="file" accept="image/png,image/jpeg" hidden @change="onChoose" />
  </div>
</template>

<style scoped>
button {
  position: relative;
  display: block;
  border-radius: var(--radius);
  outline-offset: 2px;
}
.edit {
  position: absolute;
  right: 5px;
  bottom: 5px;
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border: 1px solid var(--border-strong);
  border-radius: 50%;
  background: var(--raised);
}
button:hover .edit {
  border-color: var(--accent-text);
}
</style>
