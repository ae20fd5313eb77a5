import type { Severity } from '#shared/formats/project/severity'
import { pathOf } from '#shared/json/pattern'
import { settingsOf } from '#shared/views/elements'
import { describeSpot } from '#shared/views/items/container-layout'
import { subjectOfOccupant, type Occupant } from '#shared/views/items/inventory'
import { lookOf, type Look } from '#shared/views/look'
import { worstOf } from '#shared/views/marks'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import { useCarrying } from './carrying'

/** Plain values that change only when the item does, so that an edit redraws only the tiles that it changed. */
export interface Tile {
  name: string
  place: string
  look: Look
  count: string | undefined
  severity: Severity | undefined
  problem: string | undefined
  isKnown: boolean
  isSelected: boolean
  isCarried: boolean
}

interface TileListeners {
  onClick: () => void
  onPointerdown: (event: PointerEvent) => void
  onKeydown: (event: KeyboardEvent) => void
  onBlur: () => void
}

/** Gives the function that turns an occupant into the props of its `ItemTile`. */
export function useTiles(): (occupant: Occupant) => Tile & TileListeners {
  const { inventory: current, marks } = useEditing()
  const selection = useSelection()
  const carrying = useCarrying()
  return (occupant) => {
    const inventory = current.value
    const { payload } = inventory
    const { item, items, placement, container, position } = occupant
    const findings = [item, placement].flatMap((part) => (part ? marks.value.within(pathOf(part)) : []))
    const { quantity } = settingsOf(payload.game, items)
    const count = item && quantity !== undefined ? payload.field(item, quantity) : undefined
    return {
      name: inventory.nameOf(occupant),
      place: container ? describeSpot(inventory, { container, position }) : 'placed nowhere',
      look: lookOf(payload.game, items, occupant.entry),
      count: count && count.value !== 1 ? payload.textOf(count) : undefined,
      severity: worstOf(findings),
      problem: findings[0]?.message,
      isKnown: occupant.entry !== undefined,
      isSelected: selection.has(item ?? placement),
      isCarried: carrying.occupant.value === occupant,
      onClick: () => selection.select(subjectOfOccupant(occupant)),
      onPointerdown: (event) => carrying.onPointerDown(event, occupant),
      onKeydown: (event) => carrying.onKeyDown(event, occupant),
      onBlur: () => carrying.isByKeyboard.value && carrying.cancel(),
    }
  }
}
