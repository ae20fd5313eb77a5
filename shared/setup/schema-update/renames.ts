import { groupBy } from '../../base/group-by'
import { kindOf, type JsonObject, type JsonValue } from '../../json/value'
import type { Shape } from '../../schema/shape'
import { elaborates, holdsSameValues, sharesWord, termsOf } from './likeness'
import { missingKeysOf, unknownKeysOf, type DescribedRecord } from './records'

/** Past this, the keys are a map's data and not fields, and only new spellings are followed. */
const MAX_PAIRS = 50_000
const MAX_CHOICES = 5

export interface Rename {
  from: string
  to: string
}

export interface Renames {
  sure: Rename[]
  /** The fields that are gone, each with what it may now be called, likeliest first. */
  doubtful: { from: string; choices: string[] }[]
}

interface Field {
  key: string
  terms: string[]
}

interface GoneField extends Field {
  shape: Shape
  /** What it holds in each preset. */
  runs: JsonValue[][]
  /** Nothing where neither the schema nor a preset says. */
  isAlwaysThere: boolean | undefined
}

interface NewField extends Field {
  values: JsonValue[]
}

/** From weak to strong. */
const EVIDENCE = ['none', 'type', 'word', 'role', 'name', 'values'] as const
type Evidence = (typeof EVIDENCE)[number]

interface Pair extends Rename {
  strength: number
}

/**
 * Pairs the fields that a record has lost with those that it has gained. `presets` are its objects in each preset.
 * A pair is sure only if its evidence is strong and no rival's is as strong.
 */
export function findRenames(
  record: DescribedRecord,
  presets: readonly JsonObject[][] = [],
  mayPair: { from?: (key: string) => boolean; to?: (key: string) => boolean } = {},
): Renames {
  const goneKeys = missingKeysOf(record).filter((key) => mayPair.from?.(key) ?? true)
  const newKeys = goneKeys.length > 0 ? unknownKeysOf(record).filter((key) => mayPair.to?.(key) ?? true) : []
  if (newKeys.length === 0) return { sure: [], doubtful: [] }
  const gone = goneKeys.map((key) => goneField(record, presets, key))
  const added = newKeys.map((key) => ({ key, terms: termsOf(key), values: valuesOf(record.objects, key) }))

  const respelled = respellings(gone, added)
  if (respelled.length > 0 || gone.length * added.length > MAX_PAIRS) return { sure: respelled, doubtful: [] }

  const around = record.steps.flatMap(termsOf)
  const pairs = gone
    .flatMap((from) =>
      added.map((to) => ({
        from: from.key,
        to: to.key,
        strength: EVIDENCE.indexOf(evidenceFor(from, to, around, record.objects.length)),
      })),
    )
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength)
  const [byOld, byNew] = [groupBy(pairs, ({ from }) => from), groupBy(pairs, ({ to }) => to)]
  const leads = (pair: Pair, [first, second]: Pair[] = []): boolean =>
    first === pair && second?.strength !== pair.strength
  return {
    sure: pairs.filter(
      (pair) =>
        pair.strength >= EVIDENCE.indexOf('role') &&
        leads(pair, byOld.get(pair.from)) &&
        leads(pair, byNew.get(pair.to)),
    ),
    doubtful: [...byOld].map(([from, some]) => ({
      from,
      choices: some.slice(0, MAX_CHOICES).map(({ to }) => to),
    })),
  }
}

function evidenceFor(from: GoneField, to: NewField, around: string[], objectCount: number): Evidence {
  const isRelated = sharesWord(from.terms, to.terms)
  if (!fits(from.shape, to.values)) return isRelated && from.isAlwaysThere ? 'type' : 'none'
  if (holdsSameValues(from.runs, to.values)) return 'values'
  // An optional field may just be absent from these saves.
  if (from.isAlwaysThere === false) return isRelated ? 'word' : 'none'
  if (!isRelated) return 'type'
  if (elaborates(from.terms, to.terms, around)) return 'name'
  // A flag under a similar name often means the opposite.
  const isFlag = to.values.some((value) => typeof value === 'boolean')
  const isEverywhere = from.isAlwaysThere && to.values.length === objectCount
  return isEverywhere && !isFlag && isStructural(from, to, around) ? 'role' : 'word'
}

/** Whether the shared word says what the field is for, as in `topLeftIndex` and `gridIndex`, or `slotTag` in a slot. */
function isStructural(from: Field, to: Field, around: string[]): boolean {
  const shared = from.terms.filter((word) => to.terms.includes(word))
  if (shared.includes('index')) return true
  const namesRecord = sharesWord(shared, around.slice(-1))
  return namesRecord && [from, to].every(({ terms }) => elaborates(shared, terms, around))
}

/** The same words in another convention, such as `max_hp` and `MaxHP`. */
function respellings(gone: readonly GoneField[], added: readonly NewField[]): Rename[] {
  const spelling = ({ key, terms }: Field): string => terms.join('') || key
  const bySpelling = groupBy(added, spelling)
  return [...groupBy(gone, spelling)].flatMap(([words, [from, ...others]]) => {
    const [to, ...rivals] = bySpelling.get(words) ?? []
    const isSure = from && to && others.length + rivals.length === 0 && fits(from.shape, to.values)
    return isSure ? { from: from.key, to: to.key } : []
  })
}

function goneField(
  { schema, shape }: DescribedRecord,
  presets: readonly JsonObject[][],
  key: string,
): GoneField {
  const runs = presets.map((objects) => valuesOf(objects, key))
  const isRequired = Array.isArray(schema.required) && schema.required.includes(key)
  const isInAll = presets.length > 0 ? runs.flat().length === presets.flat().length : undefined
  return { key, terms: termsOf(key), shape: shape.field(key), runs, isAlwaysThere: isRequired || isInAll }
}

export function valuesOf(objects: readonly JsonObject[], key: string): JsonValue[] {
  return objects.flatMap((object) => (Object.hasOwn(object, key) ? [object[key] ?? null] : []))
}

export function fits(shape: Shape, values: readonly JsonValue[]): boolean {
  return values.every(
    (value) =>
      value === null ||
      (shape.mayBe(kindOf(value)) &&
        (!Array.isArray(value) || value.every((element, at) => fits(shape.element(at), [element])))),
  )
}
