import { humanize } from '../../base/wording'
import { entryName } from '../../formats/project/catalog'
import type { GameModel } from '../../formats/project/game-model'
import { appliedRules } from '../../formats/project/strip-rules'
import { ANY, Pattern } from '../../json/pattern'
import { fromPointer, toPointer } from '../../json/pointer'
import type { Shape } from '../../schema/shape'
import { choicesOf, isNothing, variantsOf } from '../../schema/variants'

/** A limit is needed because a schema may refer to itself. */
const MAX_FIELDS = 1000
const MAX_DEPTH = 8

export interface Choice {
  value: string
  label: string
}

/** Fields as path patterns and in words: first those that the views show by name, then all of the schema's. */
export function editableFields(game: GameModel): Choice[] {
  const shown = game.settings.views.tabs.flatMap(({ widgets }) =>
    widgets.flatMap((widget) => (widget.type === 'fields' ? widget.paths : [])),
  )
  const patterns = new Set([...shown, ...schemaPatterns(game.shape)])
  return [...patterns].map((value) => ({ value, label: patternInWords(game, value) }))
}

/** The shallow ones come first. */
function schemaPatterns(root: Shape): string[] {
  const queue: { shape: Shape; steps: string[] }[] = [{ shape: root, steps: [] }]
  for (const { shape, steps } of queue) {
    if (steps.length >= MAX_DEPTH || queue.length >= MAX_FIELDS) continue
    for (const [key, field] of shape.fields) queue.push({ shape: field, steps: [...steps, key] })
    // The elements of a list, or the entries of a map.
    const each = shape.types.includes('array') ? shape.element(0) : shape.field(ANY)
    if (shape.types.includes('array') || each.schemas.length > 0)
      queue.push({ shape: each, steps: [...steps, ANY] })
  }
  return queue.slice(1).map(({ steps }) => toPointer(steps))
}

function patternInWords({ shape, body }: GameModel, pattern: string): string {
  const place = firstPlaceOf(pattern)
  const trail = fromPointer(pattern).map((step, depth) =>
    step === ANY ? 'each' : (shape.at(place.slice(0, depth)).fields.get(step)?.title ?? humanize(step)),
  )
  return trail.slice(place[0] === body && place.length > 1 ? 1 : 0).join(' › ')
}

/** The fields that a matrix can vary: single values, without identity, generated ids and the save version. */
export function variableFields(game: GameModel): Choice[] {
  const { strip, save } = game.settings
  const stripped = appliedRules(strip, []).flatMap(({ keys, paths }) =>
    keys ? [] : paths.map((path) => new Pattern(path, true)),
  )
  const keys = [...game.collections.values()].flatMap(({ path, key = [], generatedKey }) =>
    generatedKey ? key.map((field) => `${path}/${ANY}/${field}`) : [],
  )
  const ids = [...keys, ...game.rulesOf('reference').map(({ path }) => path)]
  const fixed = [...stripped, ...ids.map((id) => game.pattern(id))]
  return editableFields(game).filter(({ value }) => {
    const path = firstPlaceOf(value)
    // The project may know the ids of one entry of a map, where the schema speaks of them all.
    const isFixed =
      fixed.some((pattern) => pattern.matches(path)) ||
      ids.some((id) => game.pattern(value).matches(firstPlaceOf(id)))
    return (
      value !== save.version?.path &&
      !game.shape.at(path).types.some((type) => type === 'object' || type === 'array') &&
      (game.linkAt(path)?.type === 'catalog' || !isFixed)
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
  // A field that may also be null still has its list.
  const [only, ...others] = variantsOf(shape).filter((variant) => !isNothing(variant))
  const listed = choicesOf(only && others.length === 0 ? only.shape : shape)
  return listed.map(({ json, label }) => ({ value: json, label }))
}
