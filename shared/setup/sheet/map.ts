import { countOf } from '../../base/wording'
import type { JsonScalar } from '../../json/value'
import { fieldTitle, type Choices } from './choices'
import type { Draft } from './draft'
import { collect, idOf, stateField, statesWidget, unclaimed } from './progress'
import { catalogOf } from './tables'
import { LISTS, phraseOf, STATES } from './vocabulary'

/** Places whose catalog entries are linked, or one of which the save names as where the character is. */
export function proposeMap(draft: Draft, choices: Choices): void {
  for (const list of unclaimed(draft, LISTS.map)) {
    const id = idOf(draft, list)
    if (id === undefined && !list.isMap) continue
    const ids = new Set(
      (id === undefined ? list.rows.all.map(({ key }) => key) : list.rows.values(id)).map((each) =>
        draft.fold(each),
      ),
    )
    const entries = draft.game.catalog.entries(catalogOf(draft, list, id)?.table ?? '')
    const places = draft.singleFields.filter(({ values }) =>
      values.some((value) => typeof value === 'string' && ids.has(draft.fold(value))),
    )
    const current = places.find(({ path }) => /\b(current|active|last)\b/.test(phraseOf(path)))?.path
    const isLinked = entries.some(({ links, x }) => links !== undefined || x !== undefined)
    if (!isLinked && (current === undefined || list.isPlain)) continue

    const part = choices.part('Map', list, countOf(Math.max(entries.length, ids.size), 'place'))
    if (!part.isOn) continue
    const options = places.map(({ path }) => ({ value: path, label: fieldTitle(path) }))
    const position =
      options.length > 0
        ? choices.choose(part, {
            role: 'current',
            label: 'Where the character is',
            value: current ?? places[0]?.path ?? '',
            options,
          })
        : undefined
    const states = statesWidget(draft, choices, part, list, stateField(list, id), 'Not reached')
    const collection = collect(draft, list, id, 'location')
    const flag = (words: RegExp): string | undefined =>
      list.rows.find([words], (values) => typeof values[0] === 'boolean')
    const valuesOf = (test: (phrase: string) => boolean): JsonScalar[] =>
      states?.states.flatMap(({ value }) =>
        typeof value === 'string' && test(phraseOf(value)) ? value : [],
      ) ?? []
    const [doneValues, unreached] = [STATES.done, STATES.unreached].map((words) =>
      valuesOf((phrase) => words.test(phrase)),
    )
    draft.addWidget('Map', {
      type: 'graph',
      title: 'Map',
      collection,
      current: position,
      ...(unreached?.length
        ? { reached: states?.field, reachedValues: valuesOf((phrase) => !STATES.unreached.test(phrase)) }
        : { reached: flag(STATES.reached) }),
      ...(doneValues?.length ? { done: states?.field, doneValues } : { done: flag(STATES.done) }),
    })
    draft.addWidget(
      'Map',
      states
        ? { ...states, title: 'Places', collection }
        : { type: 'table', title: 'Places', path: list.path },
    )
  }
}
