import { PayloadChecker } from '#shared/check/payload-checker'
import type { Widget, WidgetOf } from '#shared/formats/project/views'
import { Payload } from '#shared/payload/payload'
import type { Gesture, Refusal } from '#shared/views/gesture'
import { eternal, eternalFile, gameWith } from '#test/support/game-model'

export const sample = (name = 'Ashen_Knight') =>
  Payload.read(eternalFile(`library/${name}/payload.json`), eternal)

export function payloadOf(text: string, schema: object = {}, settings: object = {}, tables: object = {}) {
  return Payload.read(text, gameWith(settings, schema, tables))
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
