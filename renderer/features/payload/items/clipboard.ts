import { pathOf } from '#shared/json/pattern'
import { spotOf, type Occupant, type Spot } from '#shared/payload/containers/container'
import { Inventory } from '#shared/payload/containers/inventory'
import { pasteItems } from '#shared/views/copy/paste'
import { namesOf, removeItems } from '#shared/views/items/with-contents'
import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { useClipboard } from '../editing/clipboard'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import { emptySpotUnder } from './aiming'

/** Copy, cut and paste for the selected items. */
export function useItemClipboard(sheet: Readonly<Ref<HTMLElement | null>>): void {
  const { inventory, perform } = useEditing()
  const selection = useSelection()
  const selected = (): Occupant[] =>
    selection.all.value.flatMap((path) => inventory.value.occupantAt(path) ?? []).filter(({ item }) => item)

  let clicked: Spot | undefined
  useEventListener(
    sheet,
    'pointerdown',
    (event: PointerEvent) => (clicked = emptySpotUnder(inventory.value, event)),
  )

  /** An empty slot with the focus, the selected item's place, or the empty cell that was last clicked. */
  function aim(copied: readonly Occupant[]): Spot | undefined {
    const focused = document.activeElement
    if (focused?.matches('.item-slot > .empty'))
      return emptySpotUnder(inventory.value, { target: focused, clientX: 0, clientY: 0 })
    const [only, ...others] = selected()
    if (!only) return clicked
    // A copy does not push its own original out of a slot.
    const isOriginal = copied.some(
      ({ item }) => JSON.stringify(item?.value) === JSON.stringify(only.item?.value),
    )
    return others.length > 0 || isOriginal ? undefined : spotOf(only)
  }

  useClipboard(sheet, {
    kind: 'items',
    selected() {
      const items = selected()
      return {
        paths: items.flatMap(({ item }) => (item ? [pathOf(item)] : [])),
        names: items.map((item) => inventory.value.nameOf(item)),
        summary: namesOf(inventory.value, items),
      }
    },
    cut: () => perform(removeItems(inventory.value, selected(), 'Cut')),
    paste(payload, paths) {
      const source = Inventory.of(payload)
      const items = paths.flatMap((path) => source.occupantAt(path) ?? [])
      return items.length > 0
        ? pasteItems(inventory.value, source, items, aim(items))
        : { refused: 'What was copied is no longer an item.' }
    },
  })
}
