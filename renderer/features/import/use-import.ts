import { toFailure } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { groupForImport, isMedia, type ImportGroup } from '#shared/operations/import/groups'
import type { ImportOutcome } from '#shared/operations/import/report'
import { computed, onUnmounted, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import { api } from '../../host/api'
import { readBase64 } from '../../host/read-base64'
import { useLibrary } from '../../stores/library'
import { singleFlight } from '../../stores/single-flight'
import { useLibraryRows } from '../library/rows'
import type { PickedFile } from './picked-files'

type Group = ImportGroup<PickedFile>

export interface Import {
  waiting: ShallowRef<readonly Group[]>
  outcomes: ShallowRef<readonly ImportOutcome[]>
  /** The names of the new presets. */
  imported: ComputedRef<string[]>
  add: (files: readonly PickedFile[]) => void
  /** Imports whatever is waiting. */
  run: () => Promise<void>
}

/** The queue of the import dialog. When that closes, it stops and selects the new presets. */
export function useImport(strip: Ref<string[]>): Import {
  const library = useLibrary()
  const waiting = shallowRef<readonly Group[]>([])
  const outcomes = shallowRef<readonly ImportOutcome[]>([])
  const imported = computed(() =>
    outcomes.value.flatMap((each) => (each.status === 'imported' ? each.name : [])),
  )
  let isOpen = true

  async function send({ files }: Group): Promise<ImportOutcome[]> {
    const sent = files.map(async ({ path, file }) => {
      const isChosen = !path.includes('/')
      // A ticket's video is passed over by its name, so its bytes need not travel.
      if (file.size > MAX_SAVE_BYTES && (isChosen || !isMedia(path)))
        throw tooLarge('The file', MAX_SAVE_BYTES)
      return { path, isChosen, base64: file.size > MAX_SAVE_BYTES ? '' : await readBase64(file) }
    })
    return api.importFiles({ files: await Promise.all(sent), strip: [...strip.value] })
  }

  // One at a time, so that two files cannot pick the same free name.
  const run = singleFlight(async () => {
    for (const group of waiting.value) {
      if (!isOpen) return
      const results = await send(group).catch((error: unknown): ImportOutcome[] => [
        { file: group.path, status: 'failed', error: toFailure(error) },
      ])
      outcomes.value = [...outcomes.value, ...results]
      waiting.value = waiting.value.filter((other) => other !== group)
    }
  })

  function add(files: readonly PickedFile[]): void {
    const groups = groupForImport(files)
    const again = new Set(groups.map(({ path }) => path))
    outcomes.value = outcomes.value.filter(({ status, file }) => status === 'imported' || !again.has(file))
    waiting.value = [...waiting.value, ...groups]
  }

  onUnmounted(async () => {
    isOpen = false
    await run()
    if (imported.value.length === 0) return
    await library.refresh(imported.value)
    useLibraryRows().clearFilter()
    library.selection = imported.value
  })

  return { waiting, outcomes, imported, add, run }
}
