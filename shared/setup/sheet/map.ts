import { countOf } from '../../base/wording'
import type { WidgetOf } from '../../formats/project/views'
import type { JsonScalar } from '../../json/value'
import type { Choices } from './choices'
import type { Draft } from './draft'
import type { List } from './lists'
import { collect, currentPlace, fieldsNaming, idOf, stateField, statesWidget, unclaimed } from './progress'
import { catalogOf } from './tables'
import { LISTS, phraseOf, STATES } from './vocabulary'

/** Places whose catalog entries are linked, or one of which the save names as where the character is. */
export function proposeMap(draft: Draft, choices: Choices): void {
  for (const list of unclaimed(draft, LISTS.map)) {
    const id = idOf(draft, list)
    if (id === undefined && !list.isMap) continue
    const entries = draft.game.catalog.entries(catalogOf(draft, list, id)?.table ?? '')
    const places = fieldsNaming(draft, list, id)
    const guess = places.find((path) => /\b(current|active|last)\b/.test(phraseOf(path)))
    const isLinked = entries.some(({ links, x }) => links !== undefined || x !== undefined)
    if (!isLinked && (guess === undefined || list.isPlain)) continue

    const ids = new Set(
      list.rows.all.map(({ key, cells }) => draft.fold(id === undefined ? key : cells.get(id))),
    )
    const part = choices.part('Map', list, countOf(Math.max(entries.length, ids.size), 'place'))
    if (!part.isOn) continue
    const current = currentPlace(choices, part, places, guess)
    const states = statesWidget(draft, choices, part, list, stateField(list, id), 'Not reached')
    const collection = collect(draft, list, id, 'location')
    draft.addWidget('Map', { type: 'graph', title: 'Map', collection, current, ...graphMarks(list, states) })
    draft.addWidget(
      'Map',
      states
        ? { ...states, title: 'Places', collection }
        : { type: 'table', title: 'Places', path: list.path },
    )
  }
}

/** What makes a place reached or done: one of its `states`, or else a flag. */
export function graphMarks(
  list: List,
  states: WidgetOf<'states'> | undefined,
): Pick<WidgetOf<'graph'>, 'reached' | 'reachedValues' | 'done' | 'doneValues'> {
  const flag = (words: RegExp): string | undefined =>
    list.rows.find([words], (values) => typeof values[0] === 'boolean')
  const valuesOf = (test: (phrase: string) => boolean): JsonScalar[] =>
    states?.states.flatMap(({ value }) =>
      typeof value === 'string' && test(phraseOf(value)) ? value : [],
    ) ?? []
  const [doneValues, unreached] = [STATES.done, STATES.unreached].map((words) =>
    valuesOf((phrase) => words.test(phrase)),
  )
  return {
    ...(unreached?.length
      ? { reached: states?.field, reachedValues: valuesOf((phrase) => !STATES.unreached.test(phrase)) }
      : { reached: flag(STATES.reached) }),
    ...(doneValues?.length ? { done: states?.field, doneValues } : { done: flag(STATES.done) }),
  }
}
