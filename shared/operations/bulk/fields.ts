import { humanize } from '../../base/wording'
import { entryName } from '../../formats/project/catalog'
import type { GameModel } from '../../formats/project/game-model'
import { ANY } from '../../json/pattern'
import { fromPointer, toPointer } from '../../json/pointer'
import type { Shape } from '../../schema/shape'

/** A limit is needed because a schema may refer to itself. */
const MAX_FIELDS = 1000
const MAX_DEPTH = 8

export interface Choice {
  value: string
  label: string
}

/** Every field that the schema names, as a path pattern and in words. The shallow ones come first. */
export function editableFields({ shape: root }: GameModel): Choice[] {
  const queue: { shape: Shape; steps: string[]; trail: string[] }[] = [{ shape: root, steps: [], trail: [] }]
  for (const { shape, steps, trail } of queue) {
    if (steps.length >= MAX_DEPTH || queue.length >= MAX_FIELDS) continue
    for (const [key, field] of shape.fields)
      queue.push({ shape: field, steps: [...steps, key], trail: [...trail, field.title ?? humanize(key)] })
    if (shape.types.includes('array'))
      queue.push({ shape: shape.element(0), steps: [...steps, ANY], trail: [...trail, 'each'] })
  }
  return queue.slice(1).map(({ steps, trail }) => ({ value: toPointer(steps), label: trail.join(' › ') }))
}

/** The values that a field can take, where the catalog or the schema lists them. */
export function valueChoices(game: GameModel, pointer: string): Choice[] {
  const path = fromPointer(pointer).map((step) => (step === ANY ? '0' : step))
  const link = game.linkAt(path)
  if (link?.type === 'catalog')
    return game.catalog
      .entries(link.table)
      .map((entry) => ({ value: JSON.stringify(entry.id), label: entryName(entry) }))
  const shape = game.shape.at(path)
  if (shape.types.join() === 'boolean')
    return [
      { value: 'true', label: 'Yes' },
      { value: 'false', label: 'No' },
    ]
  const listed = shape.keyword('enum')
  return Array.isArray(listed)
    ? listed.map((value) => ({ value: JSON.stringify(value), label: String(value) }))
    : []
}
