import { compareText } from '../../base/wording'

const GAP = 10

interface Ordered {
  name: string
  order?: number | undefined
}

/**
 * The new `order`s that put `name` before `before`, or last, in a menu that is given in its current order.
 * Usually one preset changes. More do if those ahead have no `order` yet, or the neighbours leave no gap.
 */
export function ordersForMove(
  menu: readonly Ordered[],
  name: string,
  before: string | undefined,
): Map<string, number> {
  const others = menu.filter((preset) => preset.name !== name)
  const found = others.findIndex((preset) => preset.name === before)
  const position = found === -1 ? others.length : found
  const orders = new Map<string, number>()
  if (name === before || menu[position]?.name === name) return orders

  let previous: number | undefined
  for (const preset of others.slice(0, position)) {
    previous = preset.order ?? (previous ?? 0) + GAP
    if (preset.order === undefined) orders.set(preset.name, previous)
  }
  let last = between(previous, others[position]?.order)
  orders.set(name, last)
  for (const preset of others.slice(position)) {
    if (preset.order === undefined || preset.order > last) break
    orders.set(preset.name, (last += 1))
  }
  return orders
}

function between(low: number | undefined, high: number | undefined): number {
  if (low === undefined) return (high ?? 2 * GAP) - GAP
  if (high === undefined) return low + GAP
  const middle = (low + high) / 2
  if (Math.floor(middle) > low) return Math.floor(middle)
  return middle > low && middle < high ? middle : low + 1
}

/** Menu order: by `order`, presets without one last, then by lower-cased name. */
export function compareMenuOrder(a: Ordered, b: Ordered): number {
  const byOrder = a.order === b.order ? 0 : (a.order ?? Infinity) - (b.order ?? Infinity)
  return byOrder || compareText(a.name.toLowerCase(), b.name.toLowerCase()) || compareText(a.name, b.name)
}
