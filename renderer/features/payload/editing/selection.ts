import { pathOf, type Match } from '#shared/json/pattern'
import { toPointer, type Path } from '#shared/json/pointer'
import type { Payload } from '#shared/payload/payload'
import { followEdit } from '#shared/views/places'
import {
  computed,
  markRaw,
  provide,
  ref,
  shallowRef,
  watch,
  type ComputedRef,
  type InjectionKey,
  type Ref,
} from 'vue'
import { useOpenPreset, usePayload } from '../../../stores/open-preset'
import { injectFrom } from '../../../ui/inject'

/** The element that the inspector shows. It stays on that element while others come and go. */
export interface Selection {
  path: ComputedRef<Path | undefined>
  /** `path`, and whatever was selected along with it since the last edit. */
  all: ComputedRef<Path[]>
  /** Counts the times that something was selected, so that a widget can bring it into view each time. */
  turn: Ref<number>
  select: (path: Path | undefined) => void
  selectAll: (paths: readonly Path[]) => void
  /** Adds an element to the selection, or takes it out. */
  toggle: (path: Path) => void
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
  const others = shallowRef<readonly Path[]>([])
  const all = computed(() => (path.value ? [...others.value, path.value] : []))
  const keep = (kept: Path | undefined): void => {
    if (others.value.length > 0) others.value = []
    chosen.value = kept && markRaw({ path: kept, of: payload.value })
  }
  watch(payload, () => keep(path.value), { flush: 'sync' })

  const selection: Selection = {
    path,
    all,
    turn,
    select(selected) {
      keep(selected)
      turn.value++
    },
    selectAll(paths) {
      selection.select(paths.at(-1))
      others.value = paths.slice(0, -1)
    },
    toggle(toggled) {
      const rest = all.value.filter((other) => toPointer(other) !== toPointer(toggled))
      selection.selectAll(rest.length < all.value.length ? rest : [...rest, toggled])
    },
    has: (element) =>
      element !== undefined &&
      all.value.some(
        (selected) => element.step === selected.at(-1) && toPointer(pathOf(element)) === toPointer(selected),
      ),
  }
  provide(SELECTION, selection)
  return selection
}

export function useSelection(): Selection {
  return injectFrom(SELECTION, 'a view')
}
