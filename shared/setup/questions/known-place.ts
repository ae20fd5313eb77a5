import type { GameModel } from '../../formats/project/game-model'
import { ANY, Pattern } from '../../json/pattern'
import type { JsonScalar, JsonValue } from '../../json/value'
import type { Shape } from '../../schema/shape'
import { counterOf } from '../../strip/id-shapes'
import { clockOf, isRecent } from '../infer/clock'
import { hasPersonalShape, suspectValues } from '../infer/identity'
import { isDataKey, isNamespacedKey } from '../infer/maps'
import { Place } from '../infer/survey'
import { HANDLE, isBlank, LONG_ID, looksGenerated, NETWORK_ADDRESS } from '../infer/value-shapes'
import { namesCharacters, namesPeople } from '../infer/words'

/** Fields that help to judge the others of their record. */
const CONTEXT_FIELD =
  /^_?(name|g?u*id|user_?name|e_?mail|password|login|year|month|(week)?day|hour|minute|second)$/i
/** Text that could be a date, a long number, an address, an account or a path. It only spares the exact tests. */
const MAY_TELL =
  /^-?\d{9}|^0x|^\d{1,4}[./-]\d|\d:\d|:\w\w:|[@\\]|^\/(Date|Users|home)|^\w:\/|^(Bearer )?eyJ|[:_]\d{16}/
/** Below the Unix seconds of any recent date. */
const LEAST_CLOCK = 1e9
const LEAST_ACCOUNT_ID = 1e15
/** A value that any rule for an id, a name or a token would accept, to learn whether a name alone is suspect. */
const PROBE_TEXT = 'k3Jx9a2Qk3Jx9a2Q'
const PROBE_TIME = 1_700_000_000
/** Longer text is prose or encoded data. */
const LONGEST_TELLING = 2000

/** The places whose values, and whose keys, a strip rule or an answer covers. */
type SettledPatterns = Record<'values' | 'keys', Pattern[]>

/** What a project says about one place of its saves, worked out once. */
export class KnownPlace {
  /** Whether a strip rule or an answer covers the values here, and the keys that lead here. */
  readonly isSettled: boolean
  readonly areKeysSettled: boolean
  readonly isContext: boolean
  readonly isEntry: boolean
  private readonly isRepeated: boolean
  private readonly isGameId: boolean
  private readonly isYear: boolean
  private readonly isListedName: boolean
  private readonly isEntryOfPeople: boolean
  private readonly isEntryOfCharacters: boolean
  private knownSuspectName: boolean | undefined
  private knownClock: boolean | undefined
  private readonly fields = new Map<string, KnownPlace>()
  private others: KnownPlace | undefined

  constructor(
    private readonly game: GameModel,
    private readonly settled: SettledPatterns,
    private readonly shape: Shape,
    private readonly steps: readonly string[],
  ) {
    const [name = '', owner = ''] = [...steps].reverse()
    this.isSettled = settled.values.some((pattern) => pattern.covers(steps))
    this.areKeysSettled = settled.keys.some((pattern) => pattern.matches(steps))
    this.isGameId = game.linkAt(steps) !== undefined
    this.isContext = CONTEXT_FIELD.test(name)
    this.isEntry = name === ANY
    this.isRepeated = steps.includes(ANY)
    this.isYear = /^year$/i.test(name)
    this.isListedName = this.isRepeated && /^_?name$/i.test(name)
    this.isEntryOfPeople = this.isEntry && namesPeople(owner)
    this.isEntryOfCharacters = this.isEntry && namesCharacters(owner)
  }

  /** The place of a list's elements, and of a map's entries. */
  each(isList: boolean): KnownPlace {
    const { game, settled, shape, steps } = this
    return (this.others ??= new KnownPlace(game, settled, isList ? shape.element(0) : shape.field(ANY), [
      ...steps,
      ANY,
    ]))
  }

  field(key: string): KnownPlace {
    let field = this.fields.get(key)
    if (field) return field
    if (this.isEntryKey(key)) return this.each(false)
    this.fields.set(
      key,
      (field = new KnownPlace(this.game, this.settled, this.shape.field(key), [...this.steps, key])),
    )
    return field
  }

  at(steps: readonly string[]): KnownPlace {
    return steps.reduce<KnownPlace>(
      (place, step) => (step === ANY ? place.each(false) : place.field(step)),
      this,
    )
  }

  /** An entry's key is data, and may be somebody's id, so it never becomes part of a rule's path. */
  isEntryKey(key: string): boolean {
    const { shape } = this
    if (shape.fields.has(key)) return false
    const isMap = shape.field(key).schemas.length > 0
    return isMap || key === ANY || isDataKey(key) || isNamespacedKey(key) || this.holdsPeople
  }

  isCandidate(value: JsonScalar): boolean {
    if (this.isGameId || typeof value === 'boolean' || value === null) return false
    if (this.hasSuspectName) return !isBlank(value) && !isStandIn(String(value))
    if (typeof value === 'number') {
      if (Math.abs(value) < LEAST_CLOCK) return this.isYear && isRecent(value)
      return (
        (this.mayBeClock && clockOf(value) !== undefined) ||
        (value > LEAST_ACCOUNT_ID && hasPersonalShape(value))
      )
    }
    if (value.length > LONGEST_TELLING) return false
    const tells =
      (MAY_TELL.test(value) &&
        ((this.mayBeClock && clockOf(value)) || hasPersonalShape(value) || NETWORK_ADDRESS.test(value))) ||
      (this.isRepeated ? this.isListedName && HANDLE.test(value) : LONG_ID.test(value))
    return !!tells && !isBlank(value) && !isStandIn(value)
  }

  isCandidateKey(key: string): boolean {
    if (this.areKeysSettled) return false
    const isOwner = this.isEntryOfPeople || (this.isEntryOfCharacters && looksGenerated(key))
    return (isOwner || (MAY_TELL.test(key) && hasPersonalShape(key))) && !isStandIn(key)
  }

  private get hasSuspectName(): boolean {
    return (this.knownSuspectName ??= isSuspect(this.steps, PROBE_TEXT))
  }

  private get mayBeClock(): boolean {
    return (this.knownClock ??= isSuspect(this.steps, PROBE_TIME))
  }

  private get holdsPeople(): boolean {
    return (
      this.shape.fields.size === 0 &&
      /s$/i.test(this.steps.at(-1) ?? '') &&
      namesPeople(this.steps.at(-1) ?? '')
    )
  }
}

function settledPatterns({ settings: { strip, save } }: GameModel): SettledPatterns {
  const patterns = (keys: boolean): Pattern[] =>
    [...strip, ...(save.keep ?? [])]
      .filter((rule) => (rule.keys ?? false) === keys)
      .flatMap(({ paths }) => paths.map((path) => new Pattern(path, true)))
  return { values: patterns(false), keys: patterns(true) }
}

function isSuspect(steps: readonly string[], probe: JsonScalar): boolean {
  const sample = steps.reduceRight<JsonValue>(
    (inner, step) => (step === ANY ? [inner] : { [step]: inner }),
    probe,
  )
  const leaf = new Place([sample], { isEntryKey: () => false }).all().at(-1)
  return leaf !== undefined && suspectValues(leaf) !== undefined
}

/** What stripping wrote in place of an id, alone or inside a longer text. */
export function isStandIn(text: string): boolean {
  return counterOf(text) !== undefined || /anon-\d{4}|0{12}|19900\d{3}/.test(text)
}

const roots = new WeakMap<GameModel, KnownPlace>()

export function knownPlaces(game: GameModel): KnownPlace {
  let root = roots.get(game)
  if (!root) roots.set(game, (root = new KnownPlace(game, settledPatterns(game), game.shape, [])))
  return root
}
