import { pathOf, type Match } from '#shared/json/pattern'
import { toPointer, type Path } from '#shared/json/pointer'
import type { Payload } from '#shared/payload/payload'
import { followEdit } from '#shared/views/places'
import { computed, markRaw, provide, ref, watch, type ComputedRef, type InjectionKey, type Ref } from 'vue'
import { useOpenPreset, usePayload } from '../../../stores/open-preset'
import { injectFrom } from '../../../ui/inject'

/** The element that the inspector shows. It stays on that element while others come and go. */
export interface Selection {
  path: ComputedRef<Path | undefined>
  /** Counts the times that something was selected, so that a widget can bring it into view each time. */
  turn: Ref<number>
  select: (path: Path | undefined) => void
  has: (element: Match | undefined) => boolean
}

const SELECTION: InjectionKey<Selection> = Symbol('selection')

export function provideSelection(key: string): Selection {
  const payload = usePayload()
  const chosen = useOpenPreset().remember<{ path: Path; of: Payload } | undefined>(
    `${key}:selection`,
    undefined,
  )
  const path = computed<Path | undefined>((previous) => {
    const followed = chosen.value && followEdit(chosen.value.of, payload.value, chosen.value.path)
    // Reuse the array while the path is unchanged, or every edit would redraw all that reads the selection.
    return previous && followed && toPointer(previous) === toPointer(followed) ? previous : followed
  })
  const turn = ref(0)
  const keep = (kept: Path | undefined): void => {
    chosen.value = kept && markRaw({ path: kept, of: payload.value })
  }
  watch(payload, () => keep(path.value), { flush: 'sync' })

  const selection: Selection = {
    path,
    turn,
    select(selected) {
      keep(selected)
      turn.value++
    },
    has(element) {
      const selected = path.value
      return (
        selected !== undefined &&
        element?.step === selected.at(-1) &&
        element !== undefined &&
        toPointer(pathOf(element)) === toPointer(selected)
      )
    },
  }
  provide(SELECTION, selection)
  return selection
}

export function useSelection(): Selection {
  return injectFrom(SELECTION, 'a view')
}
