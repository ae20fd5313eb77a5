import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import { entryName, type CatalogEntry } from '../../formats/project/catalog'
import type { GameModel } from '../../formats/project/game-model'
import { fromPointer } from '../../json/pointer'

export interface PlayResult {
  name: string
  game: string
  build: string
  player: number
  startNode?: string
}

/** The places that a character can start at: the catalog table behind the save's location, if it has one. */
export function startNodes(game: GameModel): readonly CatalogEntry[] {
  const { location } = game.settings.save.summary
  const link = location === undefined ? undefined : game.linkAt(fromPointer(location))
  return link?.type === 'catalog' ? game.catalog.entries(link.table) : []
}

/** The id of a start node, given its id or its name. Without a catalog of them, the game decides. */
export function resolveStartNode(game: GameModel, wanted: string): string {
  const nodes = startNodes(game)
  if (nodes.length === 0) return wanted
  const isWanted = (text: string): boolean => text.toLowerCase() === wanted.toLowerCase()
  const node =
    nodes.find(({ id }) => String(id) === wanted) ??
    nodes.find((entry) => isWanted(String(entry.id)) || isWanted(entryName(entry)))
  if (node) return String(node.id)
  const ids = nodes.map(({ id }) => String(id))
  throw new StudioError(
    'usage',
    `The catalog has no start node "${wanted}". It has ${listOf(ids, 'and', 12)}.`,
  )
}
