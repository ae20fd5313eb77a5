import { humanize } from '../../base/wording'
import { describePlace } from '../naming'
import type { Container, Spot } from './container'
import type { Inventory } from './inventory'
import { slotTitle } from './slots'

/** A spot in words, such as "Main hand" or "Inventory, row 2, column 5". */
export function describeSpot(inventory: Inventory, spot: Spot): string {
  const { container, position } = spot
  const { owner, grid, kind } = container
  const name = containerTitle(inventory, container)
  if (kind === 'slots' || kind === 'sockets') {
    const slot = slotTitle(inventory.payload.game, spot)
    return owner ? `${name}, ${slot.toLowerCase()}` : slot
  }
  if (!grid || typeof position !== 'number' || position < 0) return name
  return `${name}, row ${Math.floor(position / grid.columns) + 1}, column ${(position % grid.columns) + 1}`
}

/** Such as "Stash" or "Tactical vest, section 2". */
export function containerTitle(inventory: Inventory, container: Container): string {
  const { owner, title } = container
  const name = owner ? inventory.nameOf(owner) : title
  const section = sectionTitle(inventory, container)
  return section ? `${name}, ${section.toLowerCase()}` : name
}

/** What tells a grid from the others of its parent. There is nothing if it is the only one. */
export function sectionTitle(inventory: Inventory, container: Container): string | undefined {
  const { section, owner, rule } = container
  if (section === undefined) return undefined
  const siblings = (owner?.inner ?? inventory.containers).filter((other) => other.rule === rule)
  if (siblings.length < 2) return undefined
  return /^\d+$/.test(String(section))
    ? `Section ${section}`
    : humanize(String(section).replace(/(?<=\D)\d+$/, ' $&'))
}

/** A container as findings name it: by its place in the save, unless it shares its list with others. */
export function containerPlace(inventory: Inventory, container: Container): string {
  const { rule, list } = container
  const isWholeList = rule.name === undefined && rule.parent === undefined
  return isWholeList ? describePlace(inventory.payload, list) : containerTitle(inventory, container)
}
