import type { Finding } from '#shared/findings/finding'
import type { Severity } from '#shared/formats/project/severity'
import { pathOf } from '#shared/json/pattern'
import { settingsOf } from '#shared/views/elements'
import { describeSpot } from '#shared/payload/containers/spot-words'
import { subjectOfOccupant, type Container, type Occupant } from '#shared/payload/containers/container'
import { lookOf, lookOfElement, type Look } from '#shared/views/look'
import { hasCatalog } from '#shared/views/options'
import type { Payload } from '#shared/payload/payload'
import { isDifference, worstOf } from '#shared/views/marks'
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
  /** From its base, in a variant. */
  differs: boolean
  isKnown: boolean
  /** Whether only its name tells it from others, since no catalog or image does. */
  isBare: boolean
  isTurned: boolean
  isSelected: boolean
  isCarried: boolean
}

interface TileListeners {
  onClick: (event: MouseEvent) => void
  onPointerdown: (event: PointerEvent) => void
  onKeydown: (event: KeyboardEvent) => void
  onBlur: () => void
}

export function lookOfOccupant(payload: Payload, { items, item }: Occupant): Look {
  return item ? lookOfElement(payload, items, item) : lookOf(payload.game, items, undefined)
}

/** Gives the function that finds what is wrong in a container, which may share its list with others. */
export function useContainerFindings(): (container: Container) => readonly Finding[] {
  const { marks } = useEditing()
  return ({ list, rule, occupants }) => {
    const inList = marks.value.within(list)
    if (inList.length === 0 || (!rule.where && rule.parent === undefined)) return inList
    return occupants.flatMap(({ placement }) => (placement ? marks.value.within(pathOf(placement)) : []))
  }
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
    const findings = [...new Set([item, placement])].flatMap((part) =>
      part ? marks.value.within(pathOf(part)) : [],
    )
    const { quantity } = settingsOf(payload.game, items)
    const count = item && quantity !== undefined ? payload.field(item, quantity) : undefined
    const look = lookOfOccupant(payload, occupant)
    return {
      name: inventory.nameOf(occupant),
      place: container ? describeSpot(inventory, { container, position }) : 'placed nowhere',
      look: look,
      count: count && count.value !== 1 ? payload.textOf(count) : undefined,
      severity: worstOf(findings),
      problem: findings[0]?.message,
      differs: findings.some(isDifference),
      isKnown: occupant.entry !== undefined || (item !== undefined && !hasCatalog(payload.game, items)),
      isBare: !occupant.entry && !look.art,
      isTurned: occupant.isTurned ?? false,
      isSelected: selection.has(item ?? placement),
      isCarried: carrying.occupant.value === occupant,
      onClick: ({ ctrlKey, metaKey, shiftKey }) =>
        (ctrlKey || metaKey || shiftKey ? selection.toggle : selection.select)(subjectOfOccupant(occupant)),
      onPointerdown: (event) => carrying.onPointerDown(event, occupant),
      onKeydown: (event) => carrying.onKeyDown(event, occupant),
      onBlur: () => carrying.isByKeyboard.value && carrying.cancel(),
    }
  }
}
