import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '#test/support/folder'

const sample = (file: string) =>
  JSON.parse(readFileSync(new URL(`../../../presets/eternal/${file}`, import.meta.url), 'utf8'))

const knight = sample('library/Ashen_Knight/payload.json')
const catalog = sample('catalog.json')
const isOneCell = ({ width = 1, height = 1 }) => width * height === 1
const trinkets = catalog.tables.items.filter((item) => isOneCell(item) && /^(Ring|Amulet)_/.test(item.id))
const modifiers = (kind: string) => catalog.tables.modifiers.filter((modifier) => modifier.kind === kind)
const [prefixes, suffixes] = [modifiers('Prefix'), modifiers('Suffix')]

/** The sample knight, with his bag replaced by as many rolled trinkets as make up `itemCount` items. */
export function generatePayload(seed: number, itemCount: number) {
  const inBag = new Set(knight.inventorySlots.map(({ instanceId }) => instanceId))
  const worn = knight.items.filter(({ instanceId }) => !inBag.has(instanceId))
  const roll = (pool, start: number) =>
    [0, 1].map((step) => ({
      modifierId: pool[(start + step) % pool.length].id,
      tier: 1 + (start % 4),
      value: 5 + (start % 40),
    }))
  const bag = Array.from({ length: itemCount - worn.length }, (_, index) => ({
    instanceId: createHash('md5').update(`${seed}/${index}`).digest('hex').toUpperCase(),
    itemId: trinkets[(seed + index) % trinkets.length].id,
    stackCount: 1,
    itemLevel: 1 + ((seed + index) % 30),
    consumableUsagesLeft: 0,
    modifiers: { prefixes: roll(prefixes, seed + index), suffixes: roll(suffixes, seed * 3 + index) },
    stateModules: [],
  }))
  const inventorySlots = bag.map(({ instanceId }, topLeftIndex) => ({ instanceId, topLeftIndex }))
  return { ...knight, craftingResource: seed, items: [...worn, ...bag], inventorySlots }
}

/**
 * A temporary Eternal project with every rule, and a grid tall enough for the largest bag.
 * Preset N is the folder `Hero_N`, shown as "Hero N", and has `itemCounts[N]` items.
 */
export function generateLibrary(itemCounts: number[], payloadOf = generatePayload) {
  const root = temporaryFolder()
  const write = (file: string, value: unknown) =>
    writeFileSync(join(root, file), `${JSON.stringify(value, null, 2)}\n`)
  const settings = sample('preset-project.json')
  const grid = settings.rules.find(({ type }) => type === 'grid')
  grid.rows = Math.ceil(Math.max(...itemCounts) / grid.columns) + 4
  write('preset-project.json', { ...settings, defaultPreset: 'Hero_0' })
  write('save.schema.json', sample('save.schema.json'))
  write('catalog.json', catalog)
  itemCounts.forEach((itemCount, index) => {
    mkdirSync(join(root, 'library', `Hero_${index}`), { recursive: true })
    const card = {
      formatVersion: 1,
      displayName: `Hero ${index}`,
      classTag: 'Class.Warrior',
      availability: 'Available',
      order: index * 10,
    }
    write(`library/Hero_${index}/preset.json`, card)
    write(`library/Hero_${index}/payload.json`, payloadOf(index, itemCount))
  })
  return root
}
