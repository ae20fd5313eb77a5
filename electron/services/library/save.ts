import { inFile, StudioError, toFailure, unlessFailing } from '#shared/base/errors'
import {
  changesFor,
  editCardText,
  parseCard,
  type Card,
  type CardChanges,
  type CardEdit,
} from '#shared/formats/preset/card'
import { CARD_FILE, PAYLOAD_FILE, presetFile, splitPresetFile } from '#shared/formats/preset/files'
import type { FileHashes, PresetOutcome, WriteResult } from '#shared/formats/preset/stored'
import type { Project } from '../project/project'
import { checkOut } from '../storage/checkout'
import { assertUnchanged, commit, type CommitPlan, type FileChange } from '../storage/commit'
import { textChanges } from '../storage/text-change'
import { changesToBases, playedBaseChanges } from './bases'
import { toIcon } from './icon'
import { locksAnew, withLockDigest } from './lock-digest'
import { PresetFiles } from './preset-files'
import { assertUnlocked, readSummary } from './read'

/** New content for some files of one preset, which need not exist yet. */
export interface PresetEdit {
  /** The folder's name. */
  name: string
  cardText?: string | undefined
  /** Applied on top of `cardText`, or else of the card on disk. */
  card?: CardChanges | ((card: Card) => CardChanges) | undefined
  payloadText?: string | undefined
  /** By the name of each of `BASE_FILES` that changes. */
  baseTexts?: Record<string, string | undefined> | undefined
  /** The bases of played characters, by stamp; `null` removes one. */
  playedBases?: Record<string, string | null> | undefined
  /** Puts all the bases back to what `basesIdOf` once called them. */
  basesId?: string | undefined
  /** The bytes of a PNG or JPEG, or `null` for no icon. The card follows. */
  icon?: Uint8Array | null | undefined
  /** From `PresetFiles`. Only a caller that has seen a damaged file, and shows so here, may overwrite it. */
  expected?: FileHashes | undefined
}

/** Saves presets together, all or none. */
export function savePresets(
  project: Project,
  label: string,
  edits: readonly PresetEdit[],
): Promise<WriteResult> {
  return commit(project, () =>
    combinePlans(
      label,
      edits.map((edit) => planEdit(project, edit)),
    ),
  )
}

/** Saves those of the presets that can be saved, as one change, and says truly how each fared. */
export async function saveEach(
  project: Project,
  label: string,
  edits: readonly PresetEdit[],
): Promise<WriteResult & { presets: PresetOutcome[] }> {
  const failures = new Map<string, PresetOutcome>()
  const result = await commit(project, () => {
    const unlessFailed = <Result>(name: string, work: () => Result): Result[] => {
      try {
        return [work()]
      } catch (error) {
        failures.set(name, { name, status: 'failed', error: toFailure(error) })
        return []
      }
    }
    const plans = edits.flatMap((edit) =>
      unlessFailed(edit.name, () => {
        const plan = planEdit(project, edit)
        assertUnchanged(project.root, plan.expected ?? {})
        return { ...plan, name: edit.name, files: plan.changes.map(({ file }) => file) }
      }),
    )
    // One check-out for all, since each is a round trip to a server.
    const assertWritable = checkOut(
      project.root,
      plans.flatMap(({ files }) => files),
    )
    return combinePlans(
      label,
      plans.filter(({ name, files }) => unlessFailed(name, () => assertWritable(files)).length > 0),
    )
  })
  const changed = new Set(result.written.map((file) => splitPresetFile(file)?.name))
  return {
    ...result,
    presets: edits.map(
      ({ name }) => failures.get(name) ?? { name, status: changed.has(name) ? 'changed' : 'unchanged' },
    ),
  }
}

/** Edits each card as it is at that moment, so that a label which somebody has just added stays. */
export function editCards(
  project: Project,
  edits: readonly (CardEdit & Pick<PresetEdit, 'name' | 'icon'>)[],
): Promise<WriteResult & { presets: PresetOutcome[] }> {
  return saveEach(
    project,
    'Card edited',
    edits.map(({ name, icon, ...edit }) => ({ name, icon, card: (card) => changesFor(card, edit) })),
  )
}

/** Some of the changes of a commit, and the hashes that they rest on. */
export type PartialPlan = Omit<CommitPlan, 'label'>

export function combinePlans(label: string, plans: readonly PartialPlan[]): CommitPlan {
  const expected = Object.fromEntries(plans.flatMap((plan) => Object.entries(plan.expected ?? {})))
  return { label, changes: plans.flatMap(({ changes }) => changes), expected }
}

export function planEdit(project: Project, edit: PresetEdit): PartialPlan {
  const { name, expected = {} } = edit
  const onDisk = readSummary(project, name)
  if (onDisk.failure?.code === 'unsupported-version') throw StudioError.from(onDisk.failure)

  const { changes, icon } = planIcon(name, onDisk.card?.icon, edit.icon)
  const card = typeof edit.card === 'function' ? onDisk.card && edit.card(onDisk.card) : edit.card
  const editedText = newCardTextOf(
    project,
    edit,
    edit.card || icon !== undefined ? { ...card, ...(icon !== undefined && { icon }) } : undefined,
  )
  const edited = editedText === undefined ? undefined : unlessFailing(() => parseCard(editedText))
  // Every way to lock or unlock ends here.
  const setsLock = edited && (!edited.locked || card?.locked === true || locksAnew(onDisk.card, edited))
  const cardText =
    editedText !== undefined && setsLock
      ? withLockDigest(
          editedText,
          () => edit.payloadText ?? new PresetFiles(project, name).text(PAYLOAD_FILE),
        )
      : editedText
  const texts = { [CARD_FILE]: cardText, [PAYLOAD_FILE]: edit.payloadText, ...edit.baseTexts }
  for (const [fileName, text] of Object.entries(texts)) {
    const [change] =
      text === undefined ? [] : textChanges(project, presetFile(name, fileName), text, fileName in expected)
    if (!change) continue
    // One save may both unlock a preset and edit it.
    if (fileName !== CARD_FILE && !setsLock) assertUnlocked(onDisk)
    changes.push(change)
  }
  if (edit.basesId !== undefined) changes.push(...changesToBases(project, name, edit.basesId))
  changes.push(...playedBaseChanges(project, name, edit.playedBases ?? {}))
  return {
    changes,
    expected: Object.fromEntries(
      Object.entries(expected).map(([file, hash]) => [presetFile(name, file), hash]),
    ),
  }
}

function newCardTextOf(
  project: Project,
  { name, cardText }: PresetEdit,
  changes: CardChanges | undefined,
): string | undefined {
  if (!changes) return cardText
  const base = cardText ?? new PresetFiles(project, name).parse(CARD_FILE, (text) => text)
  return inFile(presetFile(name, CARD_FILE), () => {
    const edited = editCardText(base, changes)
    parseCard(edited)
    return edited
  })
}

function planIcon(
  name: string,
  current: string | undefined,
  bytes: PresetEdit['icon'],
): { changes: FileChange[]; icon?: string | null } {
  if (bytes === undefined) return { changes: [] }
  const image = bytes && toIcon(bytes)
  const icon = image && `icon.${image.extension}`
  const changes: FileChange[] = image
    ? [{ file: presetFile(name, `icon.${image.extension}`), content: image.bytes }]
    : []
  // An image under any other name is the user's own file.
  if (current !== icon && (current === 'icon.png' || current === 'icon.jpg'))
    changes.push({ file: presetFile(name, current), content: null })
  return { changes, icon }
}
