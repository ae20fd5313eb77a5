import { ArtIndex } from '#shared/formats/project/art'
import { defineStore } from 'pinia'
import { computed, inject, onScopeDispose, provide, shallowReactive, watch, type InjectionKey } from 'vue'
import { api, onEvent } from '../host/api'
import { useRequest } from '../ui/use-request'
import { useProject } from './project'

/** Few enough that a save or a check never waits long behind them. */
const IMAGES_PER_CALL = 24

export interface Art {
  /** The image that the first of `names` leads to: `null` if there is none, and nothing while that is not known. */
  urlOf: (names: readonly string[]) => string | null | undefined
}

/** Only names are listed at first. An image is read when something first draws it. */
function createArt(
  list: () => Promise<string[]> | undefined,
  isPreview: boolean,
): Art & { reload: () => void } {
  const { result: files, isPending, repeat } = useRequest(list)
  const index = computed(() => files.value && new ArtIndex(files.value))
  const urls = shallowReactive(new Map<string, string | null>())
  const asked = new Set<string>()
  const queue: string[] = []
  let isReading = false

  async function readQueue(): Promise<void> {
    isReading = true
    // The rest of this render joins the first call.
    await Promise.resolve()
    while (queue.length > 0) {
      const batch = queue.splice(0, IMAGES_PER_CALL)
      const images = await api.readArt({ files: batch, isPreview }).catch(() => [])
      for (const [at, file] of batch.entries()) replace(file, images[at])
    }
    isReading = false
  }

  function replace(file: string, base64?: string | null): void {
    URL.revokeObjectURL(urls.get(file) ?? '')
    urls.set(file, base64 ? objectUrl(base64) : null)
  }

  // What is on screen is asked for again, and shows its old image until the new one is there.
  watch(files, () => asked.clear(), { flush: 'sync' })
  onScopeDispose(() => urls.forEach((_, file) => replace(file)))

  return {
    reload: repeat,
    urlOf(names) {
      if (!index.value) return isPending.value ? undefined : null
      const file = index.value.find(names)
      if (file === undefined) return null
      if (!asked.has(file)) {
        asked.add(file)
        queue.push(file)
        if (!isReading) void readQueue()
      }
      return urls.get(file)
    },
  }
}

function objectUrl(base64: string): string {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return URL.createObjectURL(new Blob([bytes]))
}

const useProjectArt = defineStore('art', (): Art => {
  const project = useProject()
  const { urlOf, reload } = createArt(() => project.game?.settings.art && api.listArt(), false)
  onEvent('artChanged', reload)
  onEvent('projectChanged', reload)
  return { urlOf }
})

const PREVIEWED_ART: InjectionKey<Art> = Symbol('previewed art')

/** Below the calling component, shows the images of a folder that is not yet in a project. */
export function provideArtPreview(folder: () => string | undefined): void {
  const wanted = computed(folder)
  provide(
    PREVIEWED_ART,
    createArt(() => (wanted.value ? api.previewArt({ folder: wanted.value }) : undefined), true),
  )
}

export function useArt(): Art {
  return inject(PREVIEWED_ART, useProjectArt, true)
}
