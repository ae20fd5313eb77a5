import { groupBy } from '../../base/group-by'
import type { Collection } from '../../formats/project/game-model'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import { isObject } from '../../json/value'
import type { Payload } from '../../payload/payload'
import { collectionOf } from '../../payload/references'
import { Comparison } from '../differences'
import { fingerprint, isIdentical } from '../fingerprint'
import { areAlike, fieldsOf } from '../members'
import { holdsAnotherItem, isPositional, LOOSE_ITEM_NAMES, placedAt } from '../placed'
import { appendedByBoth } from './appended'
import { findReorder, type Reorder } from './order'
import { changedRuns, movesIn, outsideRuns } from './runs'
import type { Step } from './step'
import { mapVersions, VERSIONS, type Versions } from './versions'

type Slot = Pick<Step, 'container' | 'position' | 'moves'>

/** Every place where ours and theirs differ. Their generated ids must agree already. */
export function findSteps(
  payloads: Versions<Payload>,
  isFromGame: boolean,
): { steps: Step[]; reorders: Reorder[] } {
  const finder = new StepFinder(payloads, isFromGame)
  finder.visit(
    mapVersions(payloads, ({ root }) => root),
    { container: undefined },
  )
  return finder
}

class StepFinder {
  readonly steps: Step[] = []
  readonly reorders: Reorder[] = []

  constructor(
    private readonly payloads: Versions<Payload>,
    private readonly isFromGame: boolean,
  ) {}

  visit(values: Versions<Match | undefined>, slot: Slot): void {
    const { base, ours, theirs } = values
    if (isIdentical(ours?.value, theirs?.value)) return
    // If both sides added an element under one key, the two conflict as a whole: there is no base to merge fields
    // from.
    const canDescend =
      ours &&
      theirs &&
      areAlike(ours, theirs) &&
      (base ? areAlike(base, ours) : !collectionOf(this.payloads.ours, ours)) &&
      !holdsAnotherItem(this.payloads.ours, ours, this.payloads.theirs, theirs) &&
      !(base && holdsAnotherItem(this.payloads.base, base, this.payloads.ours, ours))
    if (!canDescend)
      this.record(
        mapVersions(values, (match) => (match ? [match] : [])),
        slot,
      )
    else if (Array.isArray(ours.value)) this.visitList(values, ours)
    else this.visitObject(values, ours)
  }

  private visitObject(objects: Versions<Match | undefined>, container: Match): void {
    const fields = mapVersions(objects, (object, version) => fieldsOf(this.payloads[version], object))
    const valuesOf = (name: string): Versions<Match | undefined> =>
      mapVersions(fields, (named) => named.get(name))
    const appended = this.isFromGame ? [] : appendedByBoth(fields)
    for (const name of new Set([...fields.ours.keys(), ...fields.theirs.keys()])) {
      const group = appended.find((names) => names.includes(name))
      if (group) this.visitAppended(valuesOf(name), group.map(valuesOf))
      else this.visit(valuesOf(name), { container })
    }
  }

  /** All the lists of `group` take the sides' additions in one order. */
  private visitAppended(lists: Versions<Match | undefined>, group: Versions<Match | undefined>[]): void {
    const { ours } = this.payloads
    const isKeyed = (list: Match | undefined): boolean =>
      Boolean(list && ours.game.collectionAt(pathOf(list))?.key)
    const container = lists.ours
    if (!container) return
    if (isPositional(ours, container) || isKeyed(container)) return this.visitList(lists, container)
    const elements = mapVersions(lists, (list) => (list ? childrenOf(list) : []))
    const { length } = elements.base
    for (let position = 0; position < length; position++)
      this.visit(
        mapVersions(elements, (list) => list[position]),
        { container, position },
      )
    const [names = lists] = group
    const isTheirsFirst =
      group.some((one) => isKeyed(one.ours)) ||
      JSON.stringify(names.theirs?.value) < JSON.stringify(names.ours?.value)
    this.recordApart(
      mapVersions(elements, (list) => list.slice(length)),
      { container, position: isTheirsFirst ? length : elements.ours.length },
    )
  }

  private visitList(lists: Versions<Match | undefined>, container: Match): void {
    const elements = mapVersions(lists, (list) => (list ? childrenOf(list) : []))
    const collection = this.payloads.ours.game.collectionAt(pathOf(container))
    if (VERSIONS.some((version) => lists[version] && isPositional(this.payloads[version], lists[version]))) {
      for (let index = 0; index < Math.max(elements.ours.length, elements.theirs.length); index++)
        this.visit(
          mapVersions(elements, (list) => list[index]),
          { container, position: Math.min(index, elements.ours.length) },
        )
    } else if (collection?.key) this.visitRuns(this.visitKeyed(collection, elements, container), container)
    else {
      const rest = LOOSE_ITEM_NAMES.reduce(
        (left, itemName) => this.visitPlaced(left, container, itemName),
        elements,
      )
      this.visitRuns(rest, container)
    }
  }

  /** Items that have no id but say where they lie are known by their content. Returns the other elements. */
  private visitPlaced(
    elements: Versions<Match[]>,
    container: Match,
    itemName: (typeof LOOSE_ITEM_NAMES)[number],
  ): Versions<Match[]> {
    const byContent = mapVersions(elements, (list, version) =>
      groupBy(list, (element) => itemName(this.payloads[version], element)),
    )
    const merged = new Set<Match | undefined>()
    for (const [content, alike] of byContent.base) {
      // Twins pair up in order, unless a side removed one, which leaves open which.
      if (VERSIONS.some((version) => (byContent[version].get(content)?.length ?? 0) < alike.length)) continue
      for (let index = 0; index < alike.length; index++) {
        const values = mapVersions(byContent, (groups) => groups.get(content)?.[index])
        this.visit(values, { container })
        for (const version of VERSIONS) merged.add(values[version])
      }
    }
    return mapVersions(elements, (list) => list.filter((element) => !merged.has(element)))
  }

  /** Merges by identity where a key names one element at most in each version, and returns the other elements. */
  private visitKeyed(
    collection: Collection,
    elements: Versions<Match[]>,
    container: Match,
  ): Versions<Match[]> {
    const byKey = mapVersions(elements, (list, version) =>
      groupBy(list, (element) => this.payloads[version].elementsOf(collection).keyOf(element)),
    )
    const merged = new Set<Match | undefined>()
    const shared: Versions<Match>[] = []
    let position = 0
    for (const key of new Set([...byKey.theirs.keys(), ...byKey.ours.keys(), ...byKey.base.keys()])) {
      if (VERSIONS.some((version) => (byKey[version].get(key)?.length ?? 0) > 1)) continue
      const values = mapVersions(byKey, (keyed) => keyed.get(key)?.[0])
      this.visit(values, { container, position })
      // Insert each of their new elements after the one that precedes it in their list.
      if (values.ours) position = Number(values.ours.step) + 1
      for (const version of VERSIONS) merged.add(values[version])
      if (values.base && values.ours && values.theirs) shared.push(values as Versions<Match>)
    }
    const reorder = findReorder(collection, shared)
    if (reorder) this.reorders.push(reorder)
    return mapVersions(elements, (list) => list.filter((element) => !merged.has(element)))
  }

  private visitRuns(elements: Versions<Match[]>, container: Match): void {
    const prints = mapVersions(elements, (list, version) =>
      list.map((element) => fingerprint(this.payloads[version], element)),
    )
    const byName = groupBy(elements.base, nameOf)
    const end = childrenOf(container).length
    const runs = changedRuns(prints)
    const moved = movesIn(prints, runs)
    // A fingerprint ignores the order of a keyed list, so an element that looks unchanged may hold a reorder.
    for (const at of outsideRuns(runs, elements.base.length))
      this.visit(
        mapVersions(elements, (list, version) => list[at[version]]),
        { container },
      )
    for (const [index, ranges] of runs.entries()) {
      const run = mapVersions(ranges, (range, version) => elements[version].slice(range.start, range.end))
      const position = Number(elements.ours[ranges.ours.start]?.step ?? end)
      const isOneElement = VERSIONS.every((version) => run[version].length === 1)
      const moves = moved.get(index)?.map((print) => `${toPointer(pathOf(container))}\0${print}`)
      if (moves) this.record(run, { container, position, moves })
      else if (isOneElement && isPlainlyOneElement(run, byName))
        this.visit(
          mapVersions(run, ([element]) => element),
          { container, position },
        )
      else if (this.areSeparateAdditions(run)) {
        // By name, so that the result does not depend on who merges.
        const isTheirsFirst = nameOf(run.theirs[0]) <= nameOf(run.ours[0])
        const after = Number(elements.ours[ranges.ours.end]?.step ?? end)
        this.recordApart(run, { container, position: isTheirsFirst ? position : after })
      } else this.record(run, { container, position })
    }
  }

  /**
   * What both sides added at one point of a list is no conflict if the items say where they lie, or if two people added
   * objects of different names. A game may have added its own in answer to ours, so there the user is asked.
   */
  private areSeparateAdditions(run: Versions<Match[]>): boolean {
    const identify = (payload: Payload, element: Match): string =>
      placedAt(payload, element) ? fingerprint(payload, element) : this.isFromGame ? '' : nameOf(element)
    const [ours = [], theirs = []] = (['ours', 'theirs'] as const).map((side) =>
      run[side].map((element) => identify(this.payloads[side], element)),
    )
    return (
      run.base.length === 0 &&
      [...ours, ...theirs].every(Boolean) &&
      !ours.some((print) => theirs.includes(print))
    )
  }

  private recordApart(added: Versions<Match[]>, slot: Slot): void {
    this.record({ ...added, theirs: [] }, slot)
    this.record({ ...added, ours: [] }, slot)
  }

  private record(values: Versions<readonly Match[]>, slot: Slot): void {
    const agree = (a: keyof Versions<Match>, b: keyof Versions<Match>): boolean => {
      const comparison = new Comparison(this.payloads[a], this.payloads[b])
      if (values[a].length !== values[b].length) return false
      return values[a].every((match, at) => comparison.between(match, values[b][at]).length === 0)
    }
    // Both may have taken an element from here, and still disagree on where it went.
    if (agree('ours', 'theirs') && !slot.moves) return
    const changedBy = agree('base', 'ours') ? 'theirs' : agree('base', 'theirs') ? 'ours' : 'both'
    this.steps.push({ ...values, ...slot, changedBy })
  }
}

/**
 * Whether an element has the same name in all three versions, and no other in its list has that name. Only then may changes
 * to its fields be combined; otherwise an edit could end up on whatever took the element's place.
 */
function isPlainlyOneElement(run: Versions<Match[]>, byName: ReadonlyMap<string, Match[]>): boolean {
  const { base, ours, theirs } = mapVersions(run, ([element]) => nameOf(element))
  return base !== '' && base === ours && base === theirs && byName.get(base)?.length === 1
}

/** An object's texts and ids. */
function nameOf(element: Match | undefined): string {
  return Object.entries(isObject(element?.value) ? element.value : {})
    .filter(([key, value]) => typeof value === 'string' || /(^|_)(id|ID)$|[a-z]I[dD]$|^Id$/.test(key))
    .map((field) => JSON.stringify(field))
    .sort()
    .join()
}
