// One file of a preset, merged for the driver and for `resolve` alike.

import { unlessFailing } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { cardAsPayload, cardModel } from '#shared/diff/card'
import type { Change } from '#shared/diff/change'
import { Merge, type Choices, type Decision, type MergeOptions } from '#shared/diff/merge/merge'
import { mapVersions, type Side, type Versions } from '#shared/diff/merge/versions'
import { isVolatileConflict } from '#shared/diff/merge/volatile'
import { BASED_ON_FILE, NO_CAPTURE } from '#shared/formats/preset/files'
import { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import { loadErrorFinder } from '../library/error-finder'
import { atOneVersion } from '../library/merge-payloads'
import type { Project } from '../project/project'
import { commonCapture } from './common-capture'

/** Something to decide on, and what the decisions give. */
export interface Mergeable<Result> {
  decisions: Decision[]
  kept: Change[]
  /** Without a choice, a plain change is accepted and a conflict goes to `prefer`. */
  resolve: (choices: Choices, prefer: Side) => { result: Result; notes: string[] }
}

export interface FileMerge extends Mergeable<string> {
  /** The sides have save versions that this project's migrations cannot bring together. */
  mixesVersions?: boolean
}

/** The base is absent where both sides added the file. */
export type Sides<T> = Record<Side, T> & { base?: T | undefined }

export function settled<Result>(result: Result, ...notes: string[]): Mergeable<Result> {
  return { decisions: [], kept: [], resolve: () => ({ result, notes }) }
}

/** A conflict between two wholes. `words` say what each side did. */
export function eitherOr<Result>(
  place: string,
  words: Record<Side, string>,
  results: Record<Side, Result>,
): Mergeable<Result> {
  const changeOf = (side: Side): Change[] => [
    { kind: 'changed', message: `${place}: ${words[side]}`, section: place, place, path: '', subject: '' },
  ]
  return {
    decisions: [{ id: 0, conflict: true, ours: changeOf('ours'), theirs: changeOf('theirs') }],
    kept: [],
    resolve: (choices, prefer) => ({ result: results[choices[0] ?? prefer], notes: [] }),
  }
}

export function mergeCard(texts: Sides<string>): FileMerge {
  const cards = readSides(texts, cardAsPayload)
  if (!cards) return unreadable('Card', texts, cardAsPayload)
  // A list or map goes with its last entry, which must not conflict with an entry that the other side added.
  const maps = ['translations', 'fields']
  const groups = [...cardModel().collections.keys(), ...maps].filter((key) => cards.base?.at([key]))
  const withGroups = (card: Payload): Payload =>
    card.edit(
      groups
        .filter((key) => !card.at([key]))
        .map((key) => ({ op: 'add', path: [key], json: maps.includes(key) ? '{}' : '[]' })),
    ).payload
  const withoutEmptyGroups = (card: Payload): Payload =>
    card.edit(
      groups
        .filter(
          (key) =>
            /^(\[]|{})$/.test(JSON.stringify(card.at([key])?.value)) &&
            !(cards.ours.at([key]) && cards.theirs.at([key])),
        )
        .map((key) => ({ op: 'remove', path: [key] })),
    ).payload
  const sides = { base: cards.base, ours: withGroups(cards.ours), theirs: withGroups(cards.theirs) }
  return withoutDigests(byIdentity(sides, {}, withoutEmptyGroups))
}

export async function mergePayload(project: Project, texts: Sides<string>): Promise<FileMerge> {
  const read = (text: string): Payload => Payload.read(text, project.game)
  const payloads = readSides(texts, read)
  if (!payloads) return unreadable('Payload', texts, read)
  const errorsOf = await loadErrorFinder(project)
  const { base, ours, theirs } = atOneVersion(project, { ...payloads, base: payloads.base ?? payloads.ours })
  return {
    ...byIdentity({ base: payloads.base && base, ours, theirs }, { errorsOf }),
    mixesVersions: saveVersionOf(ours) !== saveVersionOf(theirs),
  }
}

/** Never a conflict: at worst there is no base, and the next recapture or update asks about each difference. */
export function mergeBase(project: Project, file: string, texts: Sides<string>): FileMerge {
  if (texts.ours === texts.theirs || texts.theirs === texts.base) return settled(texts.ours)
  if (texts.ours === texts.base) return settled(texts.theirs)
  const { base, ...sides } = readSides(texts, (text) => Payload.read(text, project.game)) ?? {}
  const isVariant = file === BASED_ON_FILE
  const isKnown = base && !Object.values(texts).includes(NO_CAPTURE)
  const aligned = isKnown ? atOneVersion(project, { base, ...sides } as Versions<Payload>) : undefined
  if (!aligned || new Set(Object.values(mapVersions(aligned, saveVersionOf))).size > 1)
    return settled(
      NO_CAPTURE,
      isVariant
        ? 'The sides have no copy of the base in common, so the next update asks about each difference.'
        : 'The sides have no capture in common, so the next recapture asks about each difference.',
    )
  return settled(isVariant ? takenFromBase(aligned) : commonCapture(aligned).text)
}

/**
 * A variant that both sides updated has taken, or rejected, the changes of both. Where those disagree, its copy of the
 * base keeps the earlier value, so the next update asks if the base and the variant were resolved differently.
 */
function takenFromBase(copies: Versions<Payload>): string {
  const merge = byIdentity(copies, {})
  const textFor = (prefer: Side): string => merge.resolve({}, prefer).result
  if (!merge.decisions.some(({ conflict }) => conflict)) return textFor('ours')
  const { base } = copies
  const outcome = (prefer: Side): Payload => Payload.read(textFor(prefer), base.game)
  return commonCapture({ base, ours: outcome('ours'), theirs: outcome('theirs') }).text
}

/** A lock's digest comes and goes with the lock, and is nothing to show or to ask about. */
function withoutDigests(merge: FileMerge): FileMerge {
  const isShown = ({ path }: Change): boolean => path !== '/lockDigest'
  return {
    resolve: (choices, prefer) => ({ ...merge.resolve(choices, prefer), notes: [] }),
    decisions: merge.decisions.filter(({ theirs }) => theirs.some(isShown)),
    kept: merge.kept.filter(isShown),
  }
}

/** Nothing if a side cannot be read. A base that cannot, as after a criss-cross merge, counts as none. */
function readSides(texts: Sides<string>, read: (text: string) => Payload): Sides<Payload> | undefined {
  const [base, ours, theirs] = [texts.base, texts.ours, texts.theirs].map((text) =>
    text === undefined ? undefined : unlessFailing(() => read(text)),
  )
  return ours && theirs && { base, ours, theirs }
}

function unreadable(place: string, texts: Sides<string>, read: (text: string) => Payload): FileMerge {
  const wordsFor = (text: string): string =>
    unlessFailing(() => read(text)) ? 'the whole file' : 'the whole file, which cannot be read'
  return eitherOr(place, { ours: wordsFor(texts.ours), theirs: wordsFor(texts.theirs) }, texts)
}

/** The one merge. Values that change by themselves, such as play time, differ after any two recaptures: ours stay. */
function byIdentity(
  { base, ours, theirs }: Sides<Payload>,
  options: MergeOptions,
  finish = (payload: Payload): Payload => payload,
): FileMerge {
  const merge = new Merge({ base, ours, theirs }, options)
  const waived = merge.conflicts.filter((decision) => isVolatileConflict(ours.game, decision))
  const places = waived.flatMap((decision) => decision.theirs.map(({ place }) => place))
  const waivers =
    places.length > 0
      ? [`${listOf(places)}: differs between the sides, and keeps the value that was checked out.`]
      : []
  return {
    decisions: merge.decisions.filter((decision) => !waived.includes(decision)),
    kept: merge.kept,
    resolve(choices, prefer) {
      const staying = Object.fromEntries(waived.map(({ id }) => [id, 'ours' as const]))
      const { payload, notes } = merge.resolve({ ...choices, ...staying }, prefer)
      return { result: finish(payload).text, notes: [...notes, ...waivers] }
    },
  }
}
