// One variant for each combination of some fields' values.

import { z } from 'zod'
import { StudioError } from '../../base/errors'
import { firstRepeat } from '../../base/group-by'
import { MAX_MATRIX_SIZE } from '../../base/limits'
import { humanize, truncate, withSeparators } from '../../base/wording'
import type { Decision } from '../../diff/merge/merge'
import { suggestName } from '../../formats/preset/name'
import type { WriteResult } from '../../formats/preset/stored'
import { entryName } from '../../formats/project/catalog'
import { fromPointer, startsWith } from '../../json/pointer'
import type { Payload } from '../../payload/payload'
import { compileBulkEdit } from '../bulk/bulk-edit'
import type { BulkOutcome } from '../bulk/edit-schema'
import { isJsonPath } from '../find/json-path'
import { placesOf } from './varied'

/** Leaves `suggestName` room for a number. */
const MAX_NAME_LENGTH = 58
const MIN_PART_LENGTH = 8

export const axisSchema = z.object({
  /** As in a bulk edit. */
  path: z.string(),
  /** Separated by commas, each JSON or plain text; or "@TABLE" for every id of a catalog table. */
  values: z.string(),
})

export type Axis = z.infer<typeof axisSchema>

export interface MatrixOutcome extends BulkOutcome {
  displayName: string
}

export interface MatrixReport extends WriteResult {
  from: string
  presets: MatrixOutcome[]
}

/** One value of one field. */
export interface Setting {
  path: string
  value: string
  /** The field and the value in words, such as "Start node" and "Cinder Gate". */
  field: string
  words: string
  /** For a display name. A bare number or "yes" would not tell, so those come with their field. */
  title: string
  /** For a preset's name. It comes from the id, which outlasts a rewording. */
  namePart: string
}

/** Reads "PATH=V1,V2". A JSONPath's filter may hold "=" too. */
export function parseAxis(text: string): Axis {
  const [, path, values] = /^((?:[^=[]|\[[^\]]*\])+)=(.+)$/s.exec(text) ?? []
  if (path && values) return { path, values }
  throw new StudioError('usage', `"${text}" is not PATH=V1,V2 or PATH=@TABLE.`)
}

/** Refuses a matrix that is too large before it makes any of it. */
export function combinationsOf(base: Payload, axes: readonly Axis[]): Setting[][] {
  const repeated = firstRepeat(axes, ({ path }) => path)
  if (repeated)
    throw new StudioError('usage', `${repeated.path} is varied twice. Give all its values at once.`)
  const settings = axes.map((axis) => settingsOf(base, axis))
  const size = settings.reduce((product, { length }) => product * length, 1)
  if (size > MAX_MATRIX_SIZE) {
    const sum = settings.length > 1 ? ` (${settings.map(({ length }) => length).join(' × ')})` : ''
    throw new StudioError(
      'limit-exceeded',
      `That makes ${withSeparators(size)} variants${sum}, and the limit is ${MAX_MATRIX_SIZE}. Take fewer values.`,
    )
  }
  return settings.reduce<Setting[][]>(
    (rows, axis) => rows.flatMap((row) => axis.map((setting) => [...row, setting])),
    [[]],
  )
}

export function withSettings(base: Payload, settings: readonly Setting[]): Payload {
  return settings.reduce(
    (payload, { path, value }) =>
      payload.edit(compileBulkEdit({ file: 'payload', action: 'set', path, value })(payload)).payload,
    base,
  )
}

/** Where the whole is too long, the longest parts give way, so that each value still shows. */
export function matrixName(stem: string, settings: readonly Setting[], taken: readonly string[]): string {
  const parts = [stem, ...settings.map(({ namePart }) => namePart)]
  const cutTo = (length: number): string =>
    parts.map((part, at) => (at === 0 ? part.slice(0, length) : part.slice(-length))).join('_')
  let length = MAX_NAME_LENGTH
  while (length > MIN_PART_LENGTH && cutTo(length).length > MAX_NAME_LENGTH) length--
  return suggestName(cutTo(length), taken)
}

/**
 * Tells the changes to `base` that are all inside the varied `paths`. A variant that is named after a value keeps it,
 * even where the base happened to have the same one when the matrix was made.
 */
export function variedTest(base: Payload, paths: readonly string[]): (decision: Decision) => boolean {
  const places = paths.flatMap((path) => [fromPointer(path), ...placesOf(base, path)])
  return ({ theirs }) =>
    places.length > 0 &&
    theirs.every(({ path }) => places.some((place) => startsWith(fromPointer(path), place)))
}

function settingsOf(base: Payload, { path, values }: Axis): Setting[] {
  const { game } = base
  const [match] = placesOf(base, path)
  const place = match ?? fromPointer(path)
  const shape = game.shape.at(place)
  // A field that a save leaves out can be varied, but a misspelt one must not be added to every variant.
  if (!match && (shape.types.length === 0 || !base.at(place.slice(0, -1))))
    throw new StudioError('usage', `The preset has nothing at ${path}.`)
  // The place of a pointer's first match may end in the key of a map, which is no name for all of them.
  const steps = isJsonPath(path) ? place.map(String) : fromPointer(path)
  const field = shape.title ?? humanize(steps.filter((step) => !/^(\d+|\*+)$/.test(step)).at(-1) ?? 'value')
  const link = game.linkAt(place)
  const isTable = values.startsWith('@')
  const table = isTable ? values.slice(1) : link?.type === 'catalog' ? link.table : undefined
  if (!shape.mayBe('string') && !shape.mayBe('array') && hasGroupedNumber(values))
    throw new StudioError('usage', `Commas set the values apart, so write each number without one: ${values}`)
  const texts = isTable ? idsOf(base, values.slice(1)) : splitValues(values)
  if (texts.length === 0) throw new StudioError('usage', `There are no values for ${path}.`)

  return [...new Set(texts)].map((value) => {
    const plain = value.replace(/^"(.*)"$/s, '$1')
    const entry = table === undefined ? undefined : game.catalog.find(table, plain)
    const isNumber = /^-?[\d.]+$/.test(plain)
    const isBare = !entry?.name && (isNumber || /^(true|false|null|)$/.test(plain))
    const words = entry ? entryName(entry) : truncate(plain || 'empty', 40)
    const title = isBare ? `${field} ${words}` : words
    const idPart =
      isNumber || isBare ? title.replace(/(?<=\s)-/, 'minus ') : plain.replace(/^.*[./:](?=.)/, '')
    // An id of hex digits tells nothing.
    const namePart = entry?.name && /^[\da-f-]{16,}$/i.test(plain) ? entry.name : idPart
    return { path, value, field, words, title, namePart }
  })
}

function idsOf({ game }: Payload, table: string): string[] {
  game.catalog.assertHas(table)
  return game.catalog.entries(table).map(({ id }) => JSON.stringify(id))
}

/** As in "1,000", or "250, 1,500". Nothing tells "1,500" alone from two values. */
function hasGroupedNumber(values: string): boolean {
  return (/,\s/.test(values) ? /\d,\d{3}(?!\d)/ : /\d,0\d\d(?!\d)/).test(values)
}

/** A comma inside quotes or brackets belongs to its value. */
function splitValues(text: string): string[] {
  const values = ['']
  let depth = 0
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|./gs)) {
    depth += Number('[{'.includes(token)) - Number(']}'.includes(token))
    if (token === ',' && depth === 0) values.push('')
    else values[values.length - 1] += token
  }
  return values.map((value) => value.trim()).filter(Boolean)
}
