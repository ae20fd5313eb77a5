import type { QuickFix } from '../../findings/finding'
import type { RuleOf } from '../../formats/project/rules'
import { pathOf, type Match } from '../../json/pattern'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { holderOf, releasePatch } from '../../payload/references'
import { placeOf, type Fault } from './fault'
import { placeOnGridFixes } from './grid'

export function placedOnce(payload: Payload, rule: RuleOf<'placedOnce'>): Fault[] {
  const collection = payload.game.collection(rule.collection)
  const elements = payload.elementsOf(collection)
  const faults: Fault[] = []
  const firstPlaces = new Map<Match, Match>()
  for (const reference of rule.paths.flatMap((path) => payload.select(path))) {
    const element = elements.follow(reference)
    if (!element) continue
    const first = firstPlaces.get(element)
    if (!first) firstPlaces.set(element, reference)
    // Two elements with one key may each have a place. The repeated key is the error, and is reported elsewhere.
    else if (!elements.isAmbiguous(element)) {
      const places = `${containerOf(payload, first)} and in ${containerOf(payload, reference)}`
      const message = `${labelOf(payload, collection, element)} is in two places at once: in ${places}.`
      faults.push({ code: 'placed-twice', at: reference, message, fix: () => releaseFix(payload, reference) })
    }
  }
  const placeOnGrid = placeOnGridFixes(payload, collection)
  for (const element of elements.byKey.values()) {
    if (firstPlaces.has(element)) continue
    const message = `${labelOf(payload, collection, element)} is not placed anywhere, so the player will not have it.`
    faults.push({
      code: 'not-placed',
      at: element,
      message,
      fix: placeOnGrid(element),
    })
  }
  return faults
}

function containerOf(payload: Payload, reference: Match): string {
  return placeOf(payload, holderOf(payload, reference)?.parent ?? reference)
}

function releaseFix(payload: Payload, reference: Match): QuickFix | undefined {
  const rule = payload.game.linkAt(pathOf(reference))
  if (rule?.type !== 'reference') return undefined
  return {
    title: `Take it out of ${containerOf(payload, reference)}`,
    patch: releasePatch(payload, [{ rule, reference }]),
  }
}
