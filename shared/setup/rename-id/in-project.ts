// What the project file, the schema and a card say of a catalog id.

import { editCardText, parseCard } from '../../formats/preset/card'
import type { GameModel } from '../../formats/project/game-model'
import { JsonDocument } from '../../json/document'
import { setField, type Operation } from '../../json/patch'
import { ANY, childrenOf, pathOf, Pattern, rootMatch, type Match } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { valueAt, type JsonValue } from '../../json/value'
import { idPlacesOf, tableAt } from '../../payload/catalog-ids'
import { isNumeric } from './in-catalog'
import type { IdRename } from './report'

interface Renamed {
  text: string
  mentions: string[]
}

const RULE = '/rules/*'
const WIDGET = '/views/tabs/*/widgets/*'

/** Settings that hold a value of the save, and where their rule, widget or step says that the save has it. */
const VALUES: [owner: string, values: string, field: (owner: JsonValue, value: Match) => unknown][] = [
  [RULE, 'where/*', (_, value) => value.step],
  [RULE, 'empty/value', (rule) => valueAt(rule, ['empty', 'field']) ?? ''],
  [RULE, 'slots/*/id', (rule) => valueAt(rule, ['slotField'])],
  [WIDGET, 'states/*/value', (widget) => valueAt(widget, ['field'])],
  [WIDGET, 'reachedValues/*', (widget) => valueAt(widget, ['reached'])],
  [WIDGET, 'doneValues/*', (widget) => valueAt(widget, ['done'])],
]
/** Settings that are compared with the catalog itself. */
const CATALOG_VALUES = [`${RULE}/slot`, `${WIDGET}/layout/*/slot`, '/views/elements/*/offer/*']
/** Paths, which may lead through a map whose keys are ids. */
const PATHS = [
  `${RULE}/path`,
  `${RULE}/paths/*`,
  `${WIDGET}/path`,
  `${WIDGET}/paths/*`,
  '/collections/*/path',
]

export function renameInSettings(game: GameModel, text: string, { table, from, to }: IdRename): Renamed {
  const document = JsonDocument.parse(text)
  const root = rootMatch(document.root.value)
  const select = (pattern: string, start = root): Match[] => new Pattern(pattern, false).select(start)
  const isOld = ({ value }: Match): boolean => isSameId(game, value, from)
  const isOfTable = (owner: Match, field: unknown): boolean => {
    const list = game.collections.get(String(valueAt(owner.value, ['collection'])))?.path
    if (list === undefined || typeof field !== 'string') return false
    return tableAt(game, [...fromPointer(list), ANY, ...fromPointer(field)]) === table
  }
  const values = [
    ...VALUES.flatMap(([owners, pattern, field]) =>
      select(owners).flatMap((owner) =>
        select(pattern, owner).filter((value) => isOfTable(owner, field(owner.value, value))),
      ),
    ),
    ...(isNumeric(from) ? [] : CATALOG_VALUES.flatMap((pattern) => select(pattern))),
    ...select('/migrations/*/steps/*').flatMap((step) => {
      const [path, keys] = ['path', 'keys'].map((field) => valueAt(step.value, [field]))
      const isAbout = tableAt(game, fromPointer(String(path)), keys === true) === table
      return isAbout ? [...select('values/*', step), ...select('value', step)] : []
    }),
  ]
  const patch = values
    .filter(isOld)
    .map((match) => replace(pathOf(match), typeof match.value === 'number' ? Number(to) : to))
  for (const match of PATHS.flatMap((pattern) => select(pattern))) {
    const steps = fromPointer(String(match.value))
    const at = steps.findIndex(
      (step, depth) => isSameId(game, step, from) && tableAt(game, steps.slice(0, depth + 1), true) === table,
    )
    if (at >= 0) patch.push(replace(pathOf(match), toPointer(steps.map((step, i) => (i === at ? to : step)))))
  }
  return {
    text: document.edit(patch).document.text,
    mentions: patch.map(({ path }) => `Settings: ${toPointer(path)}`),
  }
}

/** A `default` follows, and an `enum` of the table's ids gains the new one. It keeps the old for other branches' saves. */
export function renameInSchema(game: GameModel, text: string, { table, from, to }: IdRename): Renamed {
  const document = JsonDocument.parse(text)
  const patch = new Pattern('/**/enum', false).select(rootMatch(document.root.value)).flatMap((list) => {
    const values = childrenOf(list).map(({ value }) => value)
    const old = values.find((value) => isSameId(game, value, from))
    const isOfTable = values.filter((value) => game.catalog.find(table, value)).length * 2 > values.length
    if (typeof old !== 'string' || !isOfTable || values.includes(to)) return []
    return [setField([...pathOf(list), '-'], to)]
  })
  const ofIds = idPlacesOf(game)
    .filter((place) => place.table === table)
    .flatMap(({ path }) => game.shape.at(fromPointer(path).map((step) => (step === ANY ? 0 : step))).schemas)
    .map((schema) => JSON.stringify(schema))
  for (const match of new Pattern('/**/default', false).select(rootMatch(document.root.value)))
    if (isSameId(game, match.value, from) && ofIds.includes(JSON.stringify(match.parent?.value)))
      patch.push(replace(pathOf(match), typeof match.value === 'number' ? Number(to) : to))
  return {
    text: document.edit(patch).document.text,
    mentions: patch.map(({ path }) => `Schema: ${toPointer(path.slice(0, -1))}`),
  }
}

/** With `followsPayload`, so do the places that the card expects problems and differences in. */
export function renameInCard(
  game: GameModel,
  text: string,
  rename: IdRename,
  followsPayload: boolean,
): string {
  const { table, from, to } = rename
  const document = JsonDocument.parse(text)
  const subjects = followsPayload
    ? ['expectedProblems', 'expectedDifferences'].flatMap((field) =>
        new Pattern(`/${field}/*/subject`, false).select(rootMatch(document.root.value)),
      )
    : []
  const patch = subjects.flatMap((match) => {
    const subject = String(match.value).replace(/(?<==)[^\],]+/g, (id) =>
      isSameId(game, id, from) ? to : id,
    )
    return subject === match.value ? [] : [replace(pathOf(match), subject)]
  })
  const isClass = table === game.settings.classTable && isSameId(game, parseCard(text).classTag, from)
  return editCardText(document.edit(patch).document.text, isClass ? { classTag: to } : {})
}

export function isSameId({ ignoreCase }: GameModel, value: unknown, id: string): boolean {
  if (typeof value !== 'string') return typeof value === 'number' && String(value) === id
  return ignoreCase ? value.toLowerCase() === id.toLowerCase() : value === id
}

function replace(path: Path, value: string | number): Operation {
  return { op: 'replace', path, json: JSON.stringify(value) }
}
