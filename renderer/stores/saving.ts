// Keeps an open preset and its files in step, in both directions.

import { StudioError } from '#shared/base/errors'
import { listOf, truncate } from '#shared/base/wording'
import type { Change } from '#shared/diff/change'
import type { Decision } from '#shared/diff/merge/merge'
import { mergeCardTexts, trivialMerge } from '#shared/diff/merge/merge-text'
import type { Side, Versions } from '#shared/diff/merge/versions'
import type { StoredPreset } from '#shared/formats/preset/stored'
import { api } from '../host/api'
import { ask } from '../ui/questions'
import { toast } from '../ui/toasts'
import { useCommands } from './commands'
import { useLibrary } from './library'
import type { Conflict, OpenPreset } from './open-preset'

const MAX_NOTES = 3

const queues = new WeakMap<OpenPreset, Promise<unknown>>()

/** Runs a preset's reads and writes in order. A read during our own write would mistake it for somebody else's. */
function enqueue<Result>(preset: OpenPreset, work: () => Promise<Result>): Promise<Result> {
  const last = (queues.get(preset) ?? Promise.resolve()).then(work, work)
  queues.set(preset, last)
  return last
}

function hasCode(error: unknown, code: StudioError['code']): error is StudioError {
  return error instanceof StudioError && error.code === code
}

/** A preset that was removed from the disk is one whose files are all absent. */
export function isRemoved({ hashes }: StoredPreset): boolean {
  return Object.values(hashes).every((hash) => hash === null)
}

/** Brings in a version from the disk. If it clashes with unsaved edits and no side is preferred, it waits in `conflict`. */
export function mergeFromDisk(preset: OpenPreset, disk: StoredPreset, prefer?: Side): Promise<void> {
  return enqueue(preset, () => bringIn(preset, disk, prefer))
}

async function bringIn(
  preset: OpenPreset,
  disk: StoredPreset,
  prefer?: Side,
  isOwnWrite = false,
): Promise<void> {
  const versions = (file: 'cardText' | 'payloadText'): Versions<string> => ({
    base: preset.saved.value[file],
    ours: preset[file],
    theirs: disk[file],
  })
  const texts = versions('payloadText')
  const payload = trivialMerge(texts) ?? (await api.mergePayloads(texts))
  // Editing goes on while the services merge.
  if (preset.payloadText !== texts.ours) return bringIn(preset, disk, prefer, isOwnWrite)
  const card = mergeCardTexts(versions('cardText'))
  const clashes = [...card.conflicts, ...payload.conflicts].map(describeClash)
  preset.conflict.value = clashes.length > 0 && !prefer ? { disk, clashes } : undefined
  if (preset.conflict.value) return

  const hadEdits = preset.isDirty
  const side = prefer ?? 'ours'
  const basesId = disk.basesId === preset.saved.value.basesId ? preset.texts.basesId : disk.basesId
  preset.replace(
    {
      cardText: card.preferring[side].text,
      payloadText: payload.preferring[side].text,
      icon: preset.newIcon,
      basesId,
    },
    'Change from disk',
  )
  preset.saved.value = disk
  const { notes } = payload.preferring[side]
  const merged = `${preset.title} changed on disk. Your unsaved edits were merged with that.`
  if ((hadEdits && !prefer && !isOwnWrite) || notes.length > 0)
    toast([merged, ...notes.slice(0, MAX_NOTES)].join(' '), { tone: 'info' })
}

const MAX_OUTCOME_LENGTH = 120

/** Both sides started from the same value, so only the new one tells them apart. */
function describeOutcome({ message, place, before, after }: Change): string {
  const isReplaced = before !== undefined && after !== undefined
  return truncate(isReplaced ? `${place} → ${after}` : message, MAX_OUTCOME_LENGTH)
}

function describeClash({ ours, theirs, reasons = [] }: Decision): string {
  if (ours.length + theirs.length === 0)
    return 'One of the two versions of a file is not valid JSON, so they cannot be merged.'
  const words = (changes: Decision['ours']): string => listOf(changes.map(describeOutcome), 'and', 3)
  const reason = reasons[0] ? ` These cannot both stay. ${reasons[0]}` : ''
  return `Yours: ${words(ours)}. On disk: ${words(theirs)}.${reason}`
}

/** A write that the user has just made from this window, such as a move in the menu, is merged without a word. */
export function syncWithDisk(preset: OpenPreset, { isOwnWrite = false } = {}): Promise<void> {
  return enqueue(preset, async () => {
    const disk = await api.readPreset({ name: preset.name })
    const { hashes, basesId } = preset.saved.value
    const isSame = JSON.stringify(disk.hashes) === JSON.stringify(hashes) && disk.basesId === basesId
    if (isSame) preset.conflict.value = undefined
    else if (!isRemoved(disk)) await bringIn(preset, disk, undefined, isOwnWrite)
    else if (preset.isDirty) preset.conflict.value = { disk, clashes: [] }
  })
}

async function resolveConflict(preset: OpenPreset, { disk, clashes }: Conflict): Promise<boolean> {
  if (isRemoved(disk)) {
    preset.saved.value = disk
    preset.conflict.value = undefined
    return true
  }
  const side = await ask<Side>({
    title: `${preset.title} also changed on disk`,
    message: 'Changes that do not clash are kept from both. Whose should win where they do?',
    details: clashes,
    answers: [
      { value: 'theirs', label: 'Prefer the disk' },
      { value: 'ours', label: 'Prefer my edits' },
    ],
  })
  if (side) await mergeFromDisk(preset, disk, side)
  return side !== undefined
}

async function offerCheckout(preset: OpenPreset, reason: string): Promise<boolean> {
  const answer = await ask({
    title: `${preset.title} is read-only`,
    message: `${reason} Your edits are kept.`,
    answers: [
      { value: 'set-up', label: 'Set up check-out…' },
      { value: 'retry', label: 'Try again', variant: 'primary' },
    ],
  })
  if (answer === 'set-up') await useCommands().run('preferences')
  return answer !== undefined
}

async function write(preset: OpenPreset): Promise<void> {
  const { name, texts, saved } = preset
  const { hashes, basesId: savedBases } = saved.value
  const basesId = texts.basesId === savedBases ? undefined : texts.basesId
  const stored = await useLibrary().save({ name, ...texts, icon: preset.newIcon, hashes, basesId })
  // The bases on disk may have moved on unseen, which is no unsaved edit.
  if (preset.texts.basesId === texts.basesId) preset.content.basesId.value = stored.basesId
  // Saving a lock adds its digest to the card.
  if (preset.cardText === texts.cardText) preset.content.cardText.value = stored.cardText
  saved.value = { ...stored, icon: texts.icon }
}

/** False if the user gave up on a save that was refused. Whatever happens, the edits stay. */
export async function savePreset(preset: OpenPreset): Promise<boolean> {
  preset.endGesture()
  // Written over the conflict, the edits would drop the other side's work.
  if (preset.isDirty && useLibrary().conflicted.has(preset.name)) {
    toast(`Resolve the merge conflict of ${preset.title} first. Your edits are kept.`, { tone: 'warning' })
    return false
  }
  const conflict = preset.conflict.value
  if (conflict && !(await resolveConflict(preset, conflict))) return false
  if (!preset.isDirty) return true
  try {
    await enqueue(preset, () => write(preset))
  } catch (error) {
    if (hasCode(error, 'read-only')) return (await offerCheckout(preset, error.message)) && savePreset(preset)
    if (!hasCode(error, 'file-changed')) throw error
    const before = preset.saved.value
    await syncWithDisk(preset)
    if (preset.saved.value === before && !preset.conflict.value) throw error
    return savePreset(preset)
  }
  return true
}
