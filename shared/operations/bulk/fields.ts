import { humanize } from '../../base/wording'
import { entryName } from '../../formats/project/catalog'
import type { GameModel } from '../../formats/project/game-model'
import { appliedRules } from '../../formats/project/strip-rules'
import { ANY, Pattern } from '../../json/pattern'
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

/** The fields that a matrix can vary: single values, without identity, generated ids and the save version. */
export function variableFields(game: GameModel): Choice[] {
  const { strip, save } = game.settings
  const stripped = appliedRules(strip, []).flatMap(({ keys, paths }) =>
    keys ? [] : paths.map((path) => new Pattern(path, true)),
  )
  const ids = [...game.collections.values()].flatMap(({ path, key = [], generatedKey }) =>
    generatedKey ? key.map((field) => game.pattern(`${path}/${ANY}/${field}`)) : [],
  )
  const fixed = [...stripped, ...ids]
  return editableFields(game).filter(({ value }) => {
    const path = firstPlaceOf(value)
    const link = game.linkAt(path)
    return (
      value !== save.version?.path &&
      !game.shape.at(path).types.some((type) => type === 'object' || type === 'array') &&
      (link?.type === 'catalog' || (!link && !fixed.some((pattern) => pattern.matches(path))))
    )
  })
}

function firstPlaceOf(pattern: string): string[] {
  return fromPointer(pattern).map((step) => (step === ANY ? '0' : step))
}

/** The values that a field can take, where the catalog or the schema lists them. */
export function valueChoices(game: GameModel, pointer: string): Choice[] {
  const path = firstPlaceOf(pointer)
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
