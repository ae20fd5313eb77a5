import { readFileSync } from 'node:fs'
import { PayloadChecker } from '#shared/check/payload-checker'
import { Payload } from '#shared/payload/payload'
import { catalogSchema } from '#shared/project/catalog'
import { GameModel } from '#shared/project/game-model'
import { projectSchema } from '#shared/project/settings'
import type { Widget, WidgetOf } from '#shared/project/views'
import type { Gesture, Refusal } from '#shared/views/gesture'

const read = (file: string) =>
  readFileSync(new URL(`../../../presets/eternal/${file}`, import.meta.url), 'utf8')

export const eternal = new GameModel({
  settings: projectSchema.parse(JSON.parse(read('preset-project.json'))),
  schema: JSON.parse(read('save.schema.json')),
  catalog: catalogSchema.parse(JSON.parse(read('catalog.json'))),
})

export const sample = (name = 'Ashen_Knight') => Payload.read(read(`library/${name}/payload.json`), eternal)

export function payloadOf(text: string, schema: object = {}, settings: object = {}, tables: object = {}) {
  const game = new GameModel({
    settings: projectSchema.parse({ formatVersion: 1, name: 'Test', ...settings }),
    schema: JSON.parse(JSON.stringify(schema)),
    catalog: catalogSchema.parse({ formatVersion: 1, tables }),
  })
  return Payload.read(text, game)
}

export function after(payload: Payload, gesture: Gesture | Refusal | undefined) {
  if (!gesture || 'refused' in gesture) throw new Error(gesture?.refused ?? 'No gesture')
  return payload.edit(gesture.patch).payload
}

export function widgetOf<Type extends Widget['type']>({ game }: Payload, type: Type) {
  return game.settings.views.tabs
    .flatMap((tab) => tab.widgets)
    .find((widget) => widget.type === type) as WidgetOf<Type>
}

const checker = new PayloadChecker(eternal)

export const problemCodes = (payload: Payload) => checker.check(payload.text).problems.map(({ code }) => code)
