import { describeSpot } from '#shared/views/items/container-layout'
import type { Spot } from '#shared/views/items/inventory'
import { addItems, entriesFor } from '#shared/views/items/item-edits'
import { widgetTitle } from '#shared/views/widget-title'
import { openDialog } from '../../../ui/dialogs'
import { useEditing } from '../editing/editing'
import type { Addition } from './AddItemDialog.vue'

/** Gives the function that asks what to add at a spot, and adds it. */
export function useAdding(): (spot: Spot) => Promise<void> {
  const { preset, inventory, perform } = useEditing()
  return async (spot) => {
    const { game } = preset
    const { items, grid, widget } = spot.container
    const addition = await openDialog<Addition>(() => import('./AddItemDialog.vue'), {
      title: `Add to ${grid ? widgetTitle(game, widget) : describeSpot(inventory.value, spot)}`,
      game,
      items,
      entries: entriesFor(inventory.value, items, spot),
    })
    if (addition) perform(addItems(inventory.value, spot, addition.entry, addition.count))
  }
}
