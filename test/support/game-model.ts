import { catalogSchema } from '#shared/formats/project/catalog-format'
import { GameModel } from '#shared/formats/project/game-model'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { readFileSync } from 'node:fs'

/** A game that the studio knows nothing about but what is given here. */
export function gameWith(settings = {}, schema: unknown = {}, tables = {}) {
  return new GameModel({
    settings: parseSettings(JSON.stringify({ formatVersion: 1, name: 'Test', ...settings })),
    // As if read from a file, where no two subschemas are one object.
    schema: JSON.parse(JSON.stringify(schema)),
    catalog: catalogSchema.parse({ formatVersion: 1, tables }),
  })
}

export const eternalFile = (file: string) =>
  readFileSync(new URL(`../../presets/eternal/${file}`, import.meta.url), 'utf8')

export function eternalGame(overrides = {}) {
  const [settings, schema, catalog] = ['preset-project.json', 'save.schema.json', 'catalog.json'].map(
    (file) => JSON.parse(eternalFile(file)),
  )
  return gameWith({ ...settings, ...overrides }, schema, catalog.tables)
}

export const eternal = eternalGame()
