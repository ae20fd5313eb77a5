import type { CatalogEntry } from '#shared/formats/project/catalog'
import type { Spot } from '#shared/views/items/board'
import { addItems, entriesFor } from '#shared/views/items/item-edits'
import { describeSpot } from '#shared/views/items/rack-layout'
import { widgetTitle } from '#shared/views/widgets/widgets'
import { openDialog } from '../../../ui/dialogs'
import { useEditing } from '../editing'

export interface Addition {
  entry: CatalogEntry
  count: number
}

/** Gives the function that asks what to add at a spot, and adds it. */
export function useAdding(): (spot: Spot) => Promise<void> {
  const { preset, board, perform } = useEditing()
  return async (spot) => {
    const { game } = preset
    const { items, grid, widget } = spot.rack
    const addition = await openDialog<Addition>(() => import('./AddItemDialog.vue'), {
      title: `Add to ${grid ? widgetTitle(game, widget) : describeSpot(board.value, spot)}`,
      game,
      items,
      entries: entriesFor(board.value, items, spot),
    })
    if (addition) perform(addItems(board.value, spot, addition.entry, addition.count))
  }
}
