import { StudioError } from '../base/errors'
import { groupBy } from '../base/group-by'
import { listOf } from '../base/wording'
import type { GameModel } from '../formats/project/game-model'
import { appliedRules, isRuleNamed, type StripRule } from '../formats/project/strip-rules'
import { JsonDocument } from '../json/document'
import { toPointer } from '../json/pointer'
import { describePlace } from '../payload/naming'
import { Payload } from '../payload/payload'
import { guidOfParts } from './guid-parts'
import { counterOf, guidDigits, isDecimal, isDistinctive, placeholder, zeroed } from './id-shapes'
import { usesPseudonyms } from './neutral'
import { numberIds, pseudonymKey } from './pseudonyms'
import type { StrippedPlace } from './report'
import { Rewriter } from './rewriter'
import { SecretSearch, type Secret } from './secrets'
import { Selection, sightingsIn, type Sighting } from './selection'

export interface StripOptions {
  /** The ids of the optional rules to apply. */
  optional?: readonly string[] | undefined
  /** The preset's previous capture, whose stand-ins the same ids should get again. */
  previous?: JsonDocument | undefined
  /** The number that an id had before, if that is known. */
  recall?: ((key: string) => number | undefined) | undefined
}

export interface Stripped {
  payload: Payload
  report: StrippedPlace[]
  /** `secrets` and `numbers` hold identity: keep them in memory, and out of every message. */
  secrets: Secret[]
  numbers: Map<string, number>
}

/** Takes identity and clock times out of a save. Every other token keeps its spelling. */
export function strip(text: string, game: GameModel, options: StripOptions = {}): Stripped {
  const document = JsonDocument.parse(text)
  const { selection, secrets, numbers } = identityOf([document], game, options)
  const rewriter = new Rewriter(new SecretSearch(secrets), numbers)
  const payload = Payload.read(rewriter.textOf(document, selection), game)
  const report = rewriter.changes.map(({ rule, path, action }) => ({
    rule: rule.id,
    path: toPointer(path),
    place: describePlace(payload, path),
    action,
  }))
  return { payload, report, secrets, numbers }
}

export interface Identity extends Pick<Stripped, 'secrets' | 'numbers'> {
  selection: Selection
  sightings: Sighting[]
}

/** What the rules select in saves of one character. An id gets one stand-in, whichever of them hold it. */
export function identityOf(
  saves: readonly JsonDocument[],
  game: GameModel,
  options: StripOptions = {},
): Identity {
  const selection = Selection.of(chosenRules(game, options.optional ?? []))
  const sightings = saves.flatMap(({ root }) => sightingsIn(root, selection))
  const previous = options.previous ? sightingsIn(options.previous.root, selection) : []
  const numbers = numberIds(sightings, previous, options.recall ?? (() => undefined))
  const secrets = [...secretsOf(sightings, numbers), ...guidsInParts(sightings, numbers)]
  return { selection, sightings, numbers, secrets }
}

function chosenRules(game: GameModel, optional: readonly string[]): StripRule[] {
  const rules = game.settings.strip
  const unknown = optional.find((id) => !rules.some((rule) => isRuleNamed(rule, id)))
  if (unknown !== undefined) {
    const offered = listOf(
      rules.filter((rule) => rule.optional).map(({ id }) => id),
      'and',
      20,
    )
    throw new StudioError(
      'usage',
      `The project has no strip rule "${unknown}". Its optional rules: ${offered || 'none'}.`,
    )
  }
  return appliedRules(rules, optional)
}

function secretsOf(sightings: readonly Sighting[], numbers: ReadonlyMap<string, number>): Secret[] {
  const secrets = new Map<string, Secret>()
  // Pseudonym rules go first, so that an id which any of them numbers gets its stand-in everywhere and links
  // survive.
  for (const { rule, text } of [...sightings].sort(
    (a, b) => Number(usesPseudonyms(b.rule)) - Number(usesPseudonyms(a.rule)),
  )) {
    const key = pseudonymKey(text)
    if (rule.search === false || secrets.has(key) || text === String(rule.value) || !isDistinctive(text))
      continue
    const number = numbers.get(key)
    const neutral = typeof rule.value === 'string' && !guidDigits(text) ? rule.value : zeroed(text)
    secrets.set(key, { text, rule, standIn: number === undefined ? neutral : placeholder(text, number) })
  }
  return [...secrets.values()]
}

/** A rule may select a GUID as its words or longs, while the rest of the save spells it in hex. */
function guidsInParts(sightings: readonly Sighting[], numbers: ReadonlyMap<string, number>): Secret[] {
  const searched = sightings.filter(({ rule, text }) => rule.search !== false && !counterOf(text))
  const records = groupBy(
    searched.filter(({ text }) => isDecimal(text)),
    ({ record }) => record,
  )
  const inFields = [...records.values()].flatMap((own) => {
    const standIns = own.map(({ text }) => {
      const number = numbers.get(text)
      return number === undefined ? '0' : placeholder(text, number)
    })
    return own.slice(0, 1).map(({ rule }) => ({ rule, parts: own.map(({ text }) => text), standIns }))
  })
  const inText = searched
    .filter(({ text }) => /^\(A=/i.test(text))
    .map(({ rule, text }) => ({ rule, parts: text.match(/-?\d+/g) ?? [], standIns: [] }))
  return [...inFields, ...inText].flatMap(({ rule, parts, standIns }) => {
    const text = guidOfParts(parts)
    return text ? { text, rule, standIn: guidOfParts(standIns) ?? zeroed(text) } : []
  })
}
