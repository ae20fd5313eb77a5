// Renaming an item's id changes no fact.

import { expect } from 'vitest'
import type { ITEMS } from './game'
import type { Update, World } from './model'

export async function renameItem({ model, studio }: World, item: (typeof ITEMS)[number], isUndone: boolean) {
  const committed = () => Object.entries(studio.files()).filter(([path]) => !path.startsWith('.'))
  const before = committed()
  const ids: string[] = studio.folder.json('catalog.json').tables.items.map(({ id }: { id: string }) => id)
  const from = ids.find((id) => id.startsWith(item))!
  const { changeId, presets } = await studio.renameId(from, `${from}+`)

  const holders = committed().filter(
    ([path, text]) => path.startsWith('library/') && text.includes(`"${from}"`),
  )
  expect(holders, 'a rename reaches every payload and base').toEqual([])
  const record = (id: string | undefined) => {
    const lives = presets.map(({ name }) => model.named(name)!)
    model.record(id, ...lives.map((life): Update => [life, { version: { ...life.state.version } }]))
    // A later undo would be refused, or leave the new id in presets that were written since.
    model.changes.pop()
  }
  record(changeId)
  if (!isUndone) return
  record((await studio.undoRenameId(changeId!)).changeId)
  expect(committed(), 'one undo takes a rename back').toEqual(before)
  // The history now has versions with the new id, which only a catalog that knows it can merge.
  record((await studio.renameId(from, `${from}+`)).changeId)
}
