import { expect } from 'vitest'
import { PayloadChecker } from '#shared/check/payload-checker'
import { settingsProblems } from '#shared/check/project-problems'
import { GameModel } from '#shared/formats/project/game-model'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { Payload } from '#shared/payload/payload'
import { inferProject } from '#shared/setup/infer/project'
import { proposeSheet } from '#shared/setup/sheet/propose'
import { widgetFault } from '#shared/views/widgets/widget-fault'

/** Proposes a sheet, and holds it to what every proposal owes: it loads, draws, accepts its save and is stable. */
export function sheetOf(save, tables = {}, options = {}) {
  const text = JSON.stringify(save)
  const { schema, settings: bare } = inferProject('Game', [{ text, form: {} }])
  const catalog = { formatVersion: 1, tables }
  const { settings, proposal } = proposeSheet({ settings: bare, schema, catalog }, [text], options)
  const game = new GameModel({ settings: parseSettings(JSON.stringify(settings)), schema, catalog })
  const checker = new PayloadChecker(game)
  const problems = (changed) => checker.check(JSON.stringify(changed)).problems
  const widgets = settings.views.tabs.flatMap((tab) => tab.widgets)
  expect(settingsProblems(game)).toEqual([])
  expect(widgets.flatMap((widget) => widgetFault(game, widget) ?? [])).toEqual([])
  expect(problems(save).filter(({ severity }) => severity === 'error')).toEqual([])
  expect(proposeSheet(game.definition, [text]).settings).toEqual(game.settings)
  return {
    ...proposal,
    settings,
    game,
    payload: Payload.read(text, game),
    widgets,
    containers: settings.rules.filter(({ type }) => type === 'grid' || type === 'slot'),
    /** The findings for the save after `change`. */
    after(change = () => {}) {
      const copy = structuredClone(save)
      change(copy)
      return problems(copy).map(({ severity, code }) => `${severity} ${code}`)
    },
  }
}
