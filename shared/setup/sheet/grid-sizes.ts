// A save seldom says how large a bag is. What it does not say is asked, and until then never held against a preset.

import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import type { RuleOf } from '../../formats/project/rules'
import { parseSize } from '../../payload/grid'
import { needsColumns } from './container-part'
import type { Draft } from './draft'
import { areCounts, type List } from './lists'
import type { SheetOptions, SheetPart } from './proposal'
import { isSize } from './tables'
import { FIELDS, LISTS, phraseOf } from './vocabulary'
import { findingsOf } from './verify'

const USUAL_WIDTHS = [10, 12, 8, 9, 6, 5, 4, 7, 11, 14, 15, 16, 20]
const LONGEST_ROW = 10

export interface GridPart {
  part: SheetPart
  list: List
  rule: RuleOf<'grid'>
}

export function sizeGrids(
  draft: Draft,
  grids: readonly GridPart[],
  { grids: sizes = {}, preview }: SheetOptions,
): void {
  const given = new Map<GridPart, NonNullable<SheetOptions['grids']>[string]>()
  for (const [name, size] of Object.entries(sizes)) {
    const matches = gridsNamed(draft, grids, name)
    for (const grid of matches) given.set(grid, size)
    if (matches.length > 0 || preview) continue
    const known = listOf(
      grids.map(({ part }) => part.id),
      'and',
      30,
    )
    throw new StudioError(
      'usage',
      known
        ? `There is no grid "${name}". The grids: ${known}.`
        : 'The saves hold no grid to give a size to.',
    )
  }
  for (const grid of grids) {
    const { part, list, rule } = grid
    const isNew = draft.guessed.has(rule)
    const isOnly = grids.filter((other) => other.list === list).length === 1
    const { sizeAt, ...inSaves } = isNew && isOnly ? statedSize(draft, list) : {}
    const stated = { ...inSaves, ...given.get(grid) }
    if (given.has(grid) || sizeAt) rule.sizeAt = given.has(grid) ? undefined : sizeAt
    if (stated.columns !== undefined && rule.rows === undefined) rule.severity = undefined
    rule.columns = stated.columns ?? rule.columns
    rule.rows = stated.rows ?? rule.rows
    if (given.has(grid)) draft.guessed.add(rule)
    if (rule.columns === undefined && needsColumns(rule)) guessColumns(draft, grid)
    const followsList = rule.index === undefined && needsColumns(rule)
    const isOpen = !followsList && (rule.columns === undefined || rule.rows === undefined)
    part.size = { columns: rule.columns, rows: rule.rows, isOpen }
  }
}

function gridsNamed(draft: Draft, grids: readonly GridPart[], name: string): GridPart[] {
  const called = (pattern: RegExp): GridPart | undefined =>
    grids.find(({ part }) => pattern.test(phraseOf(part.title)))
  if (name === '') {
    const main =
      called(LISTS.bag) ?? grids.find(({ part }) => !LISTS.belt.test(phraseOf(part.title))) ?? grids[0]
    return main ? [main] : []
  }
  const plain = (text = ''): string => text.toLowerCase().replace(/[\s_-]/g, '')
  const byId = grids.filter(({ part }) => plain(part.id) === plain(name))
  if (byId.length > 0) return byId
  return grids.filter(({ part, list }) =>
    [part.title, draft.nameOf(list), list.path.split('/').at(-1)].map(plain).includes(plain(name)),
  )
}

/** From fields beside the list, as in `inventory.width`, or named after it, as in `bagColumns`. */
function statedSize(draft: Draft, list: List): Pick<RuleOf<'grid'>, 'columns' | 'rows' | 'sizeAt'> {
  const beside = list.path.slice(0, list.path.lastIndexOf('/'))
  const find = (names: RegExp[], test: typeof areCounts): Draft['singleFields'][number] | undefined =>
    draft.singleFields.find(({ path, values }) => {
      if (!path.startsWith(`${beside}/`) || !values.some(Boolean) || !test(values)) return false
      const phrase = phraseOf(path.slice(beside.length))
      const isOwn =
        (beside !== '' && LISTS.container.test(phraseOf(beside))) || phrase.startsWith(list.subject)
      return isOwn && names.some((name) => name.test(phrase))
    })
  const both = find(FIELDS.size, (values) => values.every(isSize))
  const [columns, rows] = [find(FIELDS.columns, areCounts) ?? both, find(FIELDS.rows, areCounts) ?? both]
  if (!columns && !rows) return {}
  const [first, second] = [columns, rows].map((field) => parseSize(field?.values.find(Boolean)))
  return {
    columns: first?.width,
    rows: rows === columns ? second?.height : second?.width,
    sizeAt: { columns: columns?.path, rows: rows?.path },
  }
}

function guessColumns(draft: Draft, { list, rule }: GridPart): void {
  const own = list.rows.where(({ cells }) =>
    Object.entries(rule.where ?? {}).every(([field, value]) => cells.get(field) === value),
  )
  const places = own.all.map(
    ({ key, cells }) => Number(rule.index === undefined ? key : cells.get(rule.index)) || 0,
  )
  const length = places.reduce((most, place) => Math.max(most, place + 1), 1)
  const isFixed = rule.index === undefined && rule.empty !== undefined
  const isBelt = LISTS.belt.test(phraseOf(rule.name ?? ''))
  const square = Math.ceil(Math.sqrt(length))
  const widths = [
    ...(length <= LONGEST_ROW && (isFixed || isBelt) ? [isFixed ? length : Math.max(length, 4)] : []),
    ...(isBelt && square ** 2 === length ? [square] : []),
    ...USUAL_WIDTHS.filter((width) => isFixed && length % width === 0),
    ...USUAL_WIDTHS,
  ]
  const isDoubtful = doubtWidth(draft, rule)
  const fits = (columns: number): boolean => {
    rule.columns = columns
    return (
      !isDoubtful ||
      !findingsOf(
        draft,
        draft.samples.map(({ text }) => text),
      ).has(rule)
    )
  }
  rule.columns = widths.find(fits) ?? widths[0]
}

/** Whether large items overlap depends on the width, so with such items a guessed width may only warn. */
export function doubtWidth(draft: Draft, rule: RuleOf<'grid'>): boolean {
  const entries = Object.values(draft.game.definition.catalog.tables).flat()
  const hasLargeItems =
    Object.values(draft.settings.collections).some(({ size }) => size) ||
    entries.some(({ width = 1, height = 1 }) => width * height > 1)
  const isDoubtful = hasLargeItems && rule.index !== undefined
  if (isDoubtful) rule.severity = 'warning'
  return isDoubtful
}
