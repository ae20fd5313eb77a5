// The history's part of a commit.

import { groupBy } from '#shared/base/group-by'
import { LIBRARY_FOLDER, splitPresetFile } from '#shared/formats/preset/files'
import { filesUnder } from './files/confined'
import { History } from './history-store'
import { historyOfLife, lifeOf, lifeToWrite, linkLife, type Life } from './life'
import { presetNameIn, presetSnapshot, readPresetFolder, snapshotOf, type Snapshot } from './snapshot'
import type { Transaction } from './transaction'

export interface EffectiveChange {
  file: string
  bytes: Buffer | null
  /** The folder name of the preset that the file is versioned with. */
  preset: string | undefined
}

export interface VersionedChange {
  label: string
  changeId: string
  changes: readonly EffectiveChange[]
  lives: ReadonlyMap<string, Life> | undefined
}

export function keepVersions(root: string, transaction: Transaction, change: VersionedChange): void {
  const byLife = new Map<Life, EffectiveChange[]>()
  for (const [name, changes] of groupBy(change.changes, ({ preset }) => preset)) {
    const life = change.lives?.get(name) ?? lifeToWrite(root, name)
    byLife.set(life, [...(byLife.get(life) ?? []), ...changes])
  }
  for (const [life, changes] of byLife) keepPreset(root, transaction, life, { ...change, changes })
  for (const own of change.changes.filter(({ preset }) => preset === undefined)) {
    const before = snapshotOf(root, [own.file])
    record(new History(root, own.file), transaction, before, changed(before, [own]), change)
  }
}

function keepPreset(root: string, transaction: Transaction, life: Life, change: VersionedChange): void {
  const { changes } = change
  // In a rename, the folder that loses files is the old one.
  const source = changes.find(({ file, bytes }) => !bytes && splitPresetFile(file)) ?? changes[0]
  const before = presetSnapshot(root, source?.preset ?? '', life)
  const after = changed(before, changes)
  const [from, to] = [before, after].map((snapshot) => presetNameIn(snapshot.keys()))
  // Played bases are no version by themselves. They go with a deleted preset, and come back from its history.
  if (from === undefined) before.clear()
  if (to === undefined) {
    for (const file of after.keys()) transaction.remove(file)
    after.clear()
  }

  const history = historyOfLife(root, life)
  if (to !== undefined && to !== from) endVacantLife(root, transaction, to, life)
  if (to !== undefined) linkLife(root, transaction, to, life)
  if (to !== from) moveAttachments(root, transaction, history, from, to)
  record(history, transaction, before, after, change)
}

function changed(before: Snapshot, changes: readonly EffectiveChange[]): Snapshot {
  const after: Snapshot = new Map(before)
  for (const { file, bytes } of changes) {
    if (bytes) after.set(file, bytes)
    else after.delete(file)
  }
  return after
}

function record(
  history: History,
  transaction: Transaction,
  before: Snapshot,
  after: Snapshot,
  { label, changeId }: VersionedChange,
): void {
  history.add(before, history.versions.length > 0 ? 'Changed outside Preset Studio' : 'As first found')
  history.add(after, label, changeId)
  history.stage(transaction)
}

/** A preset that another program removed goes to the trash when its name is taken again. */
function endVacantLife(root: string, transaction: Transaction, name: string, successor: Life): void {
  const life = lifeOf(root, name)
  const history = historyOfLife(root, life)
  if (life === successor || history.versions.length === 0) return
  history.add(new Map(), 'Removed outside Preset Studio')
  history.stage(transaction)
}

/** Between the folders of a rename, or to and from the trash. */
function moveAttachments(
  root: string,
  transaction: Transaction,
  history: History,
  from: string | undefined,
  to: string | undefined,
): void {
  const folderOf = (name: string | undefined): string =>
    name === undefined ? `${history.folder}/attachments` : `${LIBRARY_FOLDER}/${name}`
  const files =
    from === undefined ? filesUnder(root, folderOf(from)) : readPresetFolder(root, from).attachments
  for (const file of files) transaction.move(file, folderOf(to) + file.slice(folderOf(from).length))
}
