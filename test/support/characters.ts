// Eternal characters as plain objects, and the things that a player or a designer does to them.

import { Payload } from '#shared/payload/payload'
import { eternal, eternalFile } from './game-model'

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests reach anywhere into a save
export type Save = any
export type Action = (save: Save) => unknown

export const KNIGHT = eternalFile('library/Ashen_Knight/payload.json')

/** `text` after `actions`. Large integers pass through as marked strings, so they keep their digits. */
export function changed(text: string, ...actions: Action[]) {
  const save = JSON.parse(text.replace(/(?<=": ?)(\d{16,})/g, '"#$1"'))
  for (const action of actions) action(save)
  return `${JSON.stringify(save, null, 2).replace(/"#(\d+)"/g, '$1')}\n`
}

export const knight = (...actions: Action[]) => Payload.read(changed(KNIGHT, ...actions), eternal)

export const guid = (number: number) => `AB${number.toString(16).toUpperCase().padStart(30, '0')}`

export const itemOf = (save: Save, itemId: string) => save.items.find((item: Save) => item.itemId === itemId)

export const slotOf = (save: Save, slot: string) =>
  save.equipmentSlots.find(({ slotTag }: Save) => slotTag.tagName === slot)

export const cellOf = (save: Save, itemId: string) =>
  save.inventorySlots.find(({ instanceId }: Save) => instanceId === itemOf(save, itemId).instanceId)

function create(save: Save, itemId: string, id: number, stackCount = 1) {
  const modifiers = { prefixes: [], suffixes: [] }
  const instanceId = guid(id)
  save.items.push({
    instanceId,
    itemId,
    stackCount,
    itemLevel: 1,
    consumableUsagesLeft: 0,
    modifiers,
    stateModules: [],
  })
  return instanceId
}

export function destroy(save: Save, id: string) {
  const others = ({ instanceId }: Save) => instanceId !== id
  for (const list of ['items', 'inventorySlots', 'equipmentSlots']) save[list] = save[list].filter(others)
}

export const carry =
  (itemId: string, id: number, topLeftIndex: number, stackCount = 1): Action =>
  (save) =>
    save.inventorySlots.push({ instanceId: create(save, itemId, id, stackCount), topLeftIndex })

export const drop =
  (itemId: string): Action =>
  (save) =>
    destroy(save, itemOf(save, itemId).instanceId)

/** Throws away what is in a slot, and puts a new item there. */
export const wear =
  (tagName: string, itemId: string, id: number): Action =>
  (save) => {
    destroy(save, slotOf(save, tagName)?.instanceId)
    save.equipmentSlots.push({ instanceId: create(save, itemId, id), slotTag: { tagName } })
  }

export const setItem =
  (itemId: string, fields: object): Action =>
  (save) =>
    Object.assign(itemOf(save, itemId), fields)

export const set =
  (fields: object): Action =>
  (save) =>
    Object.assign(save, structuredClone(fields))

export const loseRemnant: Action = (save) => (itemOf(save, 'Sword_Emberfall').stateModules[0].data = '')

export const loseEverything = set({ items: [], inventorySlots: [], equipmentSlots: [], stonePlates: [] })

export const regenerateIds =
  (first = 0x1000): Action =>
  (save) => {
    let text = JSON.stringify(save)
    for (const [at, { instanceId }] of save.items.entries())
      text = text.replaceAll(instanceId, guid(first + at))
    Object.assign(save, JSON.parse(text))
  }

export const reverseLists: Action = (save) => {
  for (const list of ['items', 'inventorySlots', 'equipmentSlots', 'stonePlates', 'compendiumEntries'])
    save[list].reverse()
}
