import { readFileSync } from 'node:fs'
import { GameModel } from '#shared/project/game-model'
import { parseSettings } from '#shared/project/parse-settings'

export function gameWith(settings = {}, schema: unknown = {}, tables = {}) {
  const parsed = parseSettings(JSON.stringify({ formatVersion: 1, name: 'Test', ...settings }))
  return new GameModel({ settings: parsed, schema: schema as never, catalog: { formatVersion: 1, tables } })
}

export const eternalFile = (file: string) =>
  readFileSync(new URL(`../../presets/eternal/${file}`, import.meta.url), 'utf8')

export function eternalGame(overrides = {}) {
  const [settings, schema, catalog] = ['preset-project.json', 'save.schema.json', 'catalog.json'].map(
    (file) => JSON.parse(eternalFile(file)),
  )
  return gameWith({ ...settings, ...overrides }, schema, catalog.tables)
}
