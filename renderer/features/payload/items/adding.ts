import { containerTitle, describeSpot } from '#shared/payload/containers/spot-words'
import type { Spot } from '#shared/payload/containers/container'
import { addItems } from '#shared/views/items/item-edits'
import { entriesFor } from '#shared/views/items/new-item'
import { openDialog } from '../../../ui/dialogs'
import { useEditing } from '../editing/editing'
import type { Addition } from './AddItemDialog.vue'

/** Gives the function that asks what to add at a spot, and adds it. */
export function useAdding(): (spot: Spot) => Promise<void> {
  const { inventory, perform } = useEditing()
  return async (spot) => {
    const { items, grid } = spot.container
    const addition = await openDialog<Addition>(() => import('./AddItemDialog.vue'), {
      title: `Add to ${grid ? containerTitle(inventory.value, spot.container) : describeSpot(inventory.value, spot)}`,
      payload: inventory.value.payload,
      items,
      entries: entriesFor(inventory.value, items, spot),
    })
    if (addition) perform(addItems(inventory.value, spot, addition.entry, addition.count))
  }
}
