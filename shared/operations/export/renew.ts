// The reverse of stripping: a preset becomes somebody's save again.

import type { StripRule } from '../../formats/project/strip-rules'
import type { Operation } from '../../json/patch'
import { pathOf, Pattern } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { isContainer, isObject, resolveStep, type JsonValue } from '../../json/value'
import type { Payload } from '../../payload/payload'
import { counterOf, guidDigits } from '../../strip/id-shapes'
import { isStripped, usesPseudonyms } from '../../strip/neutral'
import { Selection, sightingsIn } from '../../strip/selection'
import { fitSchema } from './fit-schema'
import { freshId, freshJson, freshKindOf, type Freshness } from './fresh-values'

export interface Renewed {
  text: string
  /** The ids of the strip rules whose places got fresh values. */
  renewed: string[]
}

/** Gives a stripped save a fresh identity and the present time. Every other token stays as it is. */
export function renew(payload: Payload, freshness: Freshness): Renewed {
  const { strip } = payload.game.settings
  const patches = strip.map((rule) => ({ rule, patch: freshValues(payload, rule, freshness) }))
  const { document } = payload.document.edit(patches.flatMap(({ patch }) => patch))

  // A stand-in for a name stays, unless its rule asks for an id: "anon-0001" serves better than random letters.
  const standIns = sightingsIn(document.root, Selection.of(strip.filter(usesPseudonyms))).filter(
    ({ rule, text }) => counterOf(text) !== undefined && (rule.fresh === 'id' || !text.startsWith('anon')),
  )
  const rules = [...patches.filter(({ patch }) => patch.length > 0), ...standIns].map(({ rule }) => rule.id)
  return {
    text: replaceStandIns(document.text, new Set(standIns.map(({ text }) => text)), freshness),
    renewed: [...new Set(rules)],
  }
}

/** All the places of a rule get the same value, since they usually held the same one. */
function freshValues(payload: Payload, rule: StripRule, freshness: Freshness): Operation[] {
  if (rule.keys || rule.mode === 'pseudonym') return []
  const fresh = freshKindOf(rule)
  if (!fresh) return fittedValues(payload, rule)
  const byNeutral = new Map<JsonValue | undefined, string>()
  const write = (op: 'add' | 'replace', path: Path, neutral: JsonValue | undefined): Operation => {
    const json = byNeutral.get(neutral) ?? freshJson(fresh, neutral, freshness)
    byNeutral.set(neutral, json)
    return { op, path, json }
  }
  return rule.paths.flatMap((path) => {
    if (rule.mode === 'remove')
      return removedPlaces(payload, path).map((place) => write('add', place, rule.value))
    return new Pattern(path, true)
      .select(payload.root)
      .filter(
        ({ value }) => value !== null && !isContainer(value) && (!rule.optional || isStripped(rule, value)),
      )
      .map((match) => write('replace', pathOf(match), match.value))
  })
}

/** The game may hold a save to its schema, which a neutral "" or 0 can fail. */
function fittedValues(payload: Payload, rule: StripRule): Operation[] {
  const matches = rule.paths.flatMap((path) => new Pattern(path, true).select(payload.root))
  return matches.flatMap((match) => {
    const { value } = match
    if (isContainer(value) || !isStripped(rule, value)) return []
    const path = pathOf(match)
    const fitted = fitSchema(value, payload.game.shape.at(path))
    return fitted === value ? [] : { op: 'replace', path, json: JSON.stringify(fitted) }
  })
}

/** Where a removed field belongs. Rules also list the places of other save versions, which the schema rules out. */
function removedPlaces(payload: Payload, path: string): Path[] {
  const steps = fromPointer(path)
  const wanted = steps.at(-1) ?? ''
  return new Pattern(toPointer(steps.slice(0, -1)), true).select(payload.root).flatMap((owner) => {
    const key = payload.game.shape.at(pathOf(owner)).spellingOf(wanted)
    const isMissing = isObject(owner.value) && resolveStep(owner.value, wanted, true) === undefined
    return key !== undefined && isMissing ? [[...pathOf(owner), key]] : []
  })
}

/** A stand-in needs no escaping, so one pass over the text reaches values, keys, longer strings and nested JSON. */
function replaceStandIns(text: string, standIns: ReadonlySet<string>, freshness: Freshness): string {
  const fresh = new Map<string, string>()
  for (const standIn of standIns) {
    const digits = guidDigits(standIn)
    if (!digits) fresh.set(standIn, freshId(standIn, freshness))
    else if (!fresh.has(digits)) {
      const id = freshId(hyphenated(digits), freshness)
      fresh.set(hyphenated(digits), id).set(digits, id.replaceAll('-', '').toUpperCase())
    }
  }
  const candidates = /anon-\d+(@example\.invalid)?|(?<!\d\.?)\d+(-\d+)*(?![\da-f])/gi
  return text.replace(
    candidates,
    (found) => fresh.get(found) ?? found.replace(/\d+/g, (part) => fresh.get(part) ?? part),
  )
}

function hyphenated(digits: string): string {
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}
