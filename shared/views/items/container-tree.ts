// The items that hold others, as a tree. The sheet draws the containers of the chosen one.

import { groupBy } from '../../base/group-by'
import type { ItemWidget } from '../../payload/containers/binding'
import { ownersOf, type Container, type Occupant } from '../../payload/containers/container'
import type { Inventory } from '../../payload/containers/inventory'
import { slotsOf } from '../../payload/containers/slots'

export interface Branch {
  occupant: Occupant
  depth: number
  /** The widget's container that a top branch lies in. */
  home: Container | undefined
  /** How many items lie directly inside. */
  count: number
}

/** An item's containers that no widget draws: its grids, then its slots. */
export function insidesOf(inventory: Inventory, { inner = [] }: Occupant): Container[] {
  const isReal = (container: Container): boolean =>
    container.kind !== 'slots' || slotsOf(inventory, container).length > 0
  return inner
    .filter((container) => !container.widget && isReal(container) && inventory.isKnownToHold(container))
    .sort(
      (a, b) =>
        Number(!a.grid) - Number(!b.grid) ||
        String(a.section).localeCompare(String(b.section), 'en', { numeric: true }),
    )
}

/** Parents come before their children, in the order of the widgets. Items that are in no container come last. */
export function containerTree(inventory: Inventory, widgets: readonly ItemWidget[]): Branch[] {
  const owners = new Set(inventory.containers.flatMap(({ owner, widget }) => (owner && !widget ? owner : [])))
  const holders = [...owners].filter((owner) => insidesOf(inventory, owner).length > 0)
  const parentOf = ({ container }: Occupant): Occupant | undefined =>
    container?.widget ? undefined : container?.owner
  const children = groupBy(holders, parentOf)
  const branches: Branch[] = []
  const visit = (occupant: Occupant, depth: number): void => {
    const count = insidesOf(inventory, occupant).reduce((sum, { occupants }) => sum + occupants.length, 0)
    branches.push({ occupant, depth, count, home: depth === 0 ? occupant.container : undefined })
    for (const child of children.get(occupant) ?? []) visit(child, depth + 1)
  }
  const tops = holders.filter((holder) => !parentOf(holder))
  for (const widget of widgets) for (const top of tops) if (top.container?.widget === widget) visit(top, 0)
  const collections = widgets.map(({ collection }) => collection)
  for (const top of tops) if (!top.container && collections.includes(top.items.name)) visit(top, 0)
  return branches
}

/** The containers that the sheet can show, without the slots inside items, of which there may be hundreds. */
export function reachableContainers(inventory: Inventory): Container[] {
  return inventory.containers.filter(
    (container) =>
      container.widget ?? (container.owner && container.grid && inventory.isKnownToHold(container)),
  )
}

/** The widget under which an occupant is drawn, perhaps inside other items. */
export function widgetAround(occupant: Occupant): ItemWidget | undefined {
  return [occupant, ...ownersOf(occupant.container)].find(({ container }) => container?.widget)?.container
    ?.widget
}
