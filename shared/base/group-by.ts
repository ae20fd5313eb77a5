/** `Map.groupBy`, which Node 20 lacks. An item whose key is `undefined` is left out. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key | undefined,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (key !== undefined) addToGroup(groups, key, item)
  }
  return groups
}

export function addToGroup<Item, Key>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

/** The first item whose key an earlier item has too. An item whose key is `undefined` is passed over. */
export function firstRepeat<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item | undefined {
  const seen = new Set<unknown>()
  for (const item of items) {
    const key = keyOf(item)
    if (seen.has(key)) return item
    if (key !== undefined) seen.add(key)
  }
  return undefined
}
