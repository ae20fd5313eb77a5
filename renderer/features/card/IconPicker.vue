<script setup lang="ts">
import { ImageUp, Pencil, Trash2 } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { StudioError } from '#shared/errors'
import { MAX_ICON_BYTES, tooLarge } from '#shared/limits'
import { readAsDataUrl } from '../../host/data-url'
import { useOpenPreset } from '../../stores/open-preset'
import type { MenuItem } from '../../ui/types'
import UiMenu from '../../ui/UiMenu.vue'
import { useIcons } from '../library/icons'
import PresetIcon from '../library/PresetIcon.vue'

/** How the two formats begin, in base64. A file's name proves nothing. */
const SIGNATURES = { png: 'iVBORw', jpeg: '/9j/' }

const preset = useOpenPreset()
const icons = useIcons()
const input = useTemplateRef('input')

const items = computed((): MenuItem[] => [
  { label: 'Choose an image…', icon: ImageUp, run: () => input.value?.click() },
  { label: 'Remove the icon', icon: Trash2, disabled: !preset.card?.icon, run: () => setIcon(null) },
])

async function setIcon(icon: string | null): Promise<void> {
  preset.setIcon(icon, await icons.read(preset.name))
}

async function useImage(file: File | undefined): Promise<void> {
  if (!file) return
  if (file.size > MAX_ICON_BYTES) throw tooLarge(file.name, MAX_ICON_BYTES)
  const data = (await readAsDataUrl(file)).split(',')[1] ?? ''
  const [format] = Object.entries(SIGNATURES).find(([, start]) => data.startsWith(start)) ?? []
  if (!format) throw new StudioError('unreadable', `${file.name} is not a PNG or JPEG image.`)
  await setIcon(`data:image/${format};base64,${data}`)
}

async function onChoose({ target }: Event): Promise<void> {
  const picker = target as HTMLInputElement
  await useImage(picker.files?.[0]).finally(() => (picker.value = ''))
}
</script>

<template>
  <div
    class="icon-picker"
    data-takes-files
    @dragover.prevent
    @drop.prevent="useImage($event.dataTransfer?.files[0])"
  >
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
