import type { Character } from '../world/character'
import { NODES, QUESTS, type MapNode } from '../world/registry'

const CORRUPTION_PER_NODE = 0.15

/** Arriving reveals the neighbouring nodes, and starts the quests that end in them. */
export function arriveAt(character: Character, destination: MapNode): void {
  const { nodes, domains, quests } = character
  character.location = destination
  if (!domains.has(destination.domain)) domains.set(destination.domain, { isLiberated: false, corruption: 1 })
  for (const node of [destination, ...destination.links.map((id) => NODES.get(id))]) {
    const isCleared = nodes.get(node)?.isCleared ?? false
    nodes.set(node, { isDiscovered: true, isCleared })
    for (const { id } of questsEndingAt(node)) {
      if (isCleared || quests.completed.has(id)) continue
      quests.received.add(id)
      quests.active.add(id)
    }
  }
}

export function clearLocation({ location, nodes, domains, quests }: Character): void {
  if (nodes.get(location)?.isCleared) return
  nodes.set(location, { isDiscovered: true, isCleared: true })
  for (const { id } of questsEndingAt(location)) if (quests.active.delete(id)) quests.completed.add(id)
  const domain = domains.get(location.domain)
  if (!domain) return
  domain.isLiberated ||= location.kind === 'Boss'
  domain.corruption = domain.isLiberated ? 0 : Math.max(0, domain.corruption - CORRUPTION_PER_NODE)
}

function questsEndingAt({ id }: MapNode): { id: string }[] {
  return QUESTS.all.filter(({ node }) => node === id)
}
