import { ANY, childrenOf, type Match } from '../../json/pattern'
import { fromPointer, toPointer } from '../../json/pointer'
import { isContainer, isObject, type JsonScalar, type JsonValue } from '../../json/value'
import { numbersIn } from '../../payload/grid'
import type { Payload } from '../../payload/payload'
import type { Place } from '../infer/survey'
import { isBlank, shareOf } from '../infer/value-shapes'
import { isKeyedByMeaning, slotsAmong } from './records'
import { LISTS, PAIR, phraseOf, subjectOf, titleOf } from './vocabulary'

const DEEPEST_FIELD = 3

export interface Row {
  /** The list position or map key. */
  key: string | number
  /** The one list, in one save, that it lies in. */
  list: Match
  value: JsonValue
  /** Its plain values by relative path. A plain element has itself under "". */
  cells: Map<string, JsonScalar>
}

/** Elements seen as a table, whose columns can be searched for a role. */
export class Rows {
  readonly fields: string[]

  constructor(readonly all: readonly Row[]) {
    const fields = new Set<string>()
    for (const { cells } of all) for (const [field, value] of cells) if (value !== null) fields.add(field)
    this.fields = [...fields]
  }

  where(test: (row: Row) => boolean): Rows {
    return new Rows(this.all.filter(test))
  }

  values(field: string): JsonScalar[] {
    return this.all.flatMap(({ cells }) => cells.get(field) ?? [])
  }

  /** The distinct values of a field, without the ways of writing "none". */
  ids(field: string): JsonScalar[] {
    return [...new Set(this.values(field))].filter((value) => !isBlank(value))
  }

  /** The first field that is named as one of `names` and whose values pass `test`. */
  find(
    names: readonly RegExp[],
    test: (values: JsonScalar[], field: string) => boolean = () => true,
  ): string | undefined {
    return names
      .flatMap((name) => this.fields.filter((field) => name.test(phraseOf(field))))
      .find((field) => test(this.values(field), field))
  }

  allHave(field: string): boolean {
    return this.values(field).length === this.all.length
  }

  /** The share of the rows whose `fields` no earlier row of the same list repeats. */
  distinctShare(...fields: string[]): number {
    const seen = new Map<Match, Set<string>>()
    return shareOf(this.all, ({ list, cells }) => {
      const keys = seen.get(list) ?? new Set()
      const before = keys.size
      seen.set(list, keys.add(JSON.stringify(fields.map((field) => cells.get(field)))))
      return keys.size > before
    })
  }
}

/** What the saves hold in the lists or maps at one path. */
export class List {
  readonly rows: Rows
  readonly isMap: boolean
  /** In words, such as "inventory" for /inventory/slots. */
  readonly subject: string
  /** A heading, or "" if no step of its path means anything. */
  readonly title: string

  constructor(
    readonly path: string,
    readonly found: readonly Match[],
    /** The list in whose elements this one lies. */
    readonly outer?: List,
    /** Where this is the list of a single one of several owners: the list of them all, and the owner's row. */
    readonly owner?: { general: List; row: Row },
    /** Where it is a record with other fields too: those that are elements. */
    readonly members?: string[],
  ) {
    this.isMap = found.some(({ value }) => isObject(value))
    const subject = phraseOf(subjectOf(path))
    const isUnnamed = members !== undefined && !LISTS.worn.test(subject)
    this.subject = isUnnamed ? 'equipment' : subject
    this.title = isUnnamed ? 'Equipment' : titleOf(path)
    const rows = new Rows(
      found.flatMap((list) =>
        childrenOf(list)
          .filter(({ step }) => members?.includes(String(step)) ?? true)
          .map(({ step, value }) => ({ key: step, list, value, cells: cellsOf(value) })),
      ),
    )
    // An empty chest will hold what the others hold.
    this.rows = owner && rows.fields.length === 0 ? owner.general.rows : rows
  }

  /** What to call it as a container: "Backpack" for /backpack/items. */
  get containerTitle(): string {
    const above = titleOf(toPointer(fromPointer(this.path).slice(0, -1)))
    const isNamedAbove = this.subject === 'item' && !this.outer && LISTS.container.test(phraseOf(above))
    return isNamedAbove ? above : this.title || 'Items'
  }

  /** The places that hold its elements and nothing else. */
  get paths(): string[] {
    return this.members?.map((member) => this.path + toPointer([member])) ?? [this.path]
  }

  /** Whether it lies right inside a record of what is worn, as a list of rings does. */
  get isBesideWorn(): boolean {
    return !this.outer && LISTS.worn.test(phraseOf(fromPointer(this.path).at(-2) ?? ''))
  }

  /** Whether its elements are plain values. */
  get isPlain(): boolean {
    return this.rows.fields.length === 1 && this.rows.fields[0] === ''
  }

  pathOf(field: string): string {
    return `${this.path}/${ANY}${field && '/'}${field}`
  }

  /** The same list for each element of the outer one, such as each member of a party. */
  byOwner(): List[] {
    const { outer } = this
    const rows = new Map([...(outer?.rows.all ?? [])].reverse().map((row) => [row.key, row]))
    return [...rows.values()].reverse().flatMap((row) => {
      const isOwn = (match: Match | undefined): boolean =>
        match !== undefined &&
        (outer?.found.some(({ value }) => value === match.parent?.value)
          ? match.step === row.key
          : isOwn(match.parent))
      const path = toPointer(fromPointer(this.path).map((step) => (step === ANY ? row.key : step)))
      const found = this.found.filter(isOwn)
      return found.length > 0 ? new List(path, found, undefined, { general: this, row }, this.members) : []
    })
  }
}

/** Every list and map of the saves, the shallowest first. */
export function findLists(root: Place, samples: readonly Payload[]): List[] {
  const lists = new Map<Place, List>()
  for (const place of root.all()) {
    if (place.isUntyped) continue
    const isWhole = place.lists.length > 0 || place.keys.length > 0 || isKeyedByMeaning(place)
    const members = isWhole ? undefined : slotsAmong(place)
    if (!isWhole && !members) continue
    const found = samples
      .flatMap((sample) => sample.select(place.pattern))
      .filter(({ value }) => isContainer(value))
    const outer = place.repeater && lists.get(place.repeater)
    lists.set(place, new List(place.pattern, found, outer, undefined, members))
  }
  return [...lists.values()]
}

function cellsOf(
  value: JsonValue,
  steps: string[] = [],
  cells = new Map<string, JsonScalar>(),
): Row['cells'] {
  if (!isContainer(value)) cells.set(toPointer(steps).slice(1), value)
  else if ((isObject(value) || isPair(value, steps)) && steps.length < DEEPEST_FIELD)
    for (const [key, child] of Object.entries(value)) cellsOf(child, [...steps, key], cells)
  return cells
}

/** A position or size written as `[2, 3]`. */
function isPair(values: readonly JsonValue[], steps: readonly string[]): boolean {
  return values.length === 2 && values.every(Number.isInteger) && PAIR.test(steps.at(-1) ?? '')
}

export function areTexts(values: readonly JsonScalar[]): boolean {
  return values.every((value) => typeof value === 'string')
}

/** Whether the values are texts such as "(X=1,Y=2)". */
export function areCellTexts(values: readonly JsonScalar[]): boolean {
  return values.every((value) => {
    const numbers = typeof value === 'string' && /\d\s*[,;: ]/.test(value) ? numbersIn(value) : []
    return numbers.length === 2 && areCounts(numbers)
  })
}

/** Whether the values could number cells. -1 is the usual "nowhere". */
export function areCounts(values: readonly JsonScalar[]): boolean {
  return values.every((value) => Number.isInteger(value) && Number(value) >= -1 && Number(value) < 10_000)
}
