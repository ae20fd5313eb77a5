// Proposes the quests and the map.

import { groupBy } from '../../base/group-by'
import { countOf, humanize, listOf } from '../../base/wording'
import type { WidgetOf } from '../../formats/project/views'
import { fromPointer } from '../../json/pointer'
import type { JsonScalar } from '../../json/value'
import { choicesOf } from '../../schema/variants'
import { looksGenerated } from '../infer/value-shapes'
import { wordsOf } from '../infer/words'
import { fieldTitle, type Choices } from './choices'
import type { Draft } from './draft'
import type { List } from './lists'
import type { SheetPart } from './proposal'
import { catalogOf } from './tables'
import { FIELDS, LISTS, phraseOf, STATES, subjectOf, titleOf } from './vocabulary'

const MOST_STATES = 10

type States = WidgetOf<'states'>['states']

function unclaimed(draft: Draft, subject: RegExp): List[] {
  const isOnSheet = (list: List): boolean => {
    const name = draft.nameOf(list)
    return (
      name !== undefined &&
      draft.widgets.some(
        (widget) =>
          widget.collection === name ||
          (widget.type === 'states' && widget.states.some((state) => state.in.includes(name))),
      )
    )
  }
  return draft.lists.filter((list) => {
    const phrase = phraseOf(list.path)
    return (
      !list.outer &&
      subject.test(phrase) &&
      !LISTS.aside.test(phrase.replace(/\bquest log\b/, '')) &&
      !draft.shown.has(list) &&
      !isOnSheet(list)
    )
  })
}

/** The field that says which quest or node an element is about. Nothing for a map, whose keys do. */
function idOf(draft: Draft, list: List): string | undefined {
  if (list.isMap) return undefined
  if (list.isPlain) return ''
  const { rows } = list
  const isId = (field: string): boolean => rows.allHave(field) && rows.distinctShare(field) === 1
  return (
    rows.fields.find((field) => isId(field) && catalogOf(draft, list, field)) ??
    rows.find(FIELDS.id, (_, field) => isId(field))
  )
}

function collect(
  draft: Draft,
  list: List,
  id: string | undefined,
  noun: string,
  catalog = catalogOf(draft, list, id),
): string {
  draft.shown.add(list)
  return draft.collect(list, { noun, catalog, ...(id !== undefined && { key: [id], label: id }) })
}

export function proposeQuests(draft: Draft, choices: Choices): void {
  const isStateList = ({ subject, isMap, rows }: List): boolean =>
    !isMap && rows.fields.length <= 1 && Object.values(STATES).some((words) => words.test(subject))
  const lists = unclaimed(draft, LISTS.quests)
  const withoutState = ({ path }: List): string =>
    phraseOf(path)
      .split(' ')
      .filter((word) => !Object.values(STATES).some((words) => words.test(word)))
      .join(' ')
  for (const family of groupBy(lists.filter(isStateList), withoutState).values())
    questLists(draft, choices, family)
  for (const list of lists.filter((each) => !draft.shown.has(each) && LISTS.quests.test(each.subject))) {
    const id = idOf(draft, list)
    const guess = stateField(list, id)
    if (guess === undefined || (id === undefined && !list.isMap)) continue
    const part = choices.part(titleOf(list.path), list, '')
    const widget = part.isOn && statesWidget(draft, choices, part, list, guess, 'Not started')
    if (widget) draft.addWidget('Quests', { ...widget, collection: collect(draft, list, id, 'quest') })
  }
}

/** One list for each state. A list that holds all of another's quests is a state that the other includes. */
function questLists(draft: Draft, choices: Choices, family: readonly List[]): void {
  const model = family.find(({ rows }) => rows.fields.length > 0)
  const id = model?.rows.fields[0]
  if (!model || id === undefined) return
  const labelOf = ({ path }: List): string =>
    humanize(
      wordsOf(subjectOf(path))
        .filter((word) => !LISTS.quests.test(phraseOf(word)) && word !== 'ids')
        .join(' '),
    )
  const part = choices.part('Quests', model, listOf(family.map(labelOf)))
  if (!part.isOn) return
  const catalog = family.flatMap((list) => catalogOf(draft, list, id) ?? [])[0]
  const names = new Map(
    family.map((list) => [list, collect(draft, list, id, `${labelOf(list).toLowerCase()} quest`, catalog)]),
  )
  const includes = (outer: List, inner: List): boolean =>
    outer !== inner &&
    outer.rows.all.length > 0 &&
    /received|known|discovered|unlocked|started|accepted/.test(outer.subject) &&
    (outer.rows.all.length > inner.rows.all.length ||
      !includesAllOf(inner, outer) ||
      !/received|known|discovered|unlocked/.test(inner.subject)) &&
    includesAllOf(outer, inner) &&
    family.some((other) => other !== outer && other.rows.all.length > 0 && includesAllOf(outer, other))
  const includesAllOf = (outer: List, inner: List): boolean =>
    draft.samples.every((sample) => {
      const held = new Set(sample.select(outer.pathOf(id)).map((match) => sample.idOf(match)))
      return sample.select(inner.pathOf(id)).every((match) => held.has(sample.idOf(match)))
    })
  const states: States = family.map((list) => ({
    label: labelOf(list),
    in: [...family.filter((outer) => includes(outer, list)), list].map((each) => names.get(each) ?? ''),
  }))
  draft.addWidget('Quests', {
    type: 'states',
    title: 'Quests',
    states: [{ label: 'Not started', in: [] }, ...states],
  })
  for (const collection of names.values()) draft.addRule({ type: 'unique', collection, severity: 'warning' })
  const [active, done] = [STATES.active, STATES.done].map((words) =>
    family.find(({ subject }) => words.test(subject)),
  )
  if (active && done && active !== done)
    draft.addRule({
      type: 'disjoint',
      paths: [active.pathOf(id), done.pathOf(id)],
      labels: [labelOf(active).toLowerCase(), labelOf(done).toLowerCase()],
    })
}

function stateField({ rows, isMap, isPlain }: List, id: string | undefined): string | undefined {
  const isEnum = (values: JsonScalar[], field: string): boolean =>
    field !== id &&
    rows.allHave(field) &&
    new Set(values).size <= MOST_STATES &&
    values.every((value) => !looksGenerated(value) && (typeof value === 'string' || Number.isInteger(value)))
  if (isMap && isPlain) return isEnum(rows.values(''), '') ? '' : undefined
  return (
    rows.find(FIELDS.state.slice(0, 1), isEnum) ??
    rows.find(FIELDS.state, (values, field) => typeof values[0] === 'string' && isEnum(values, field))
  )
}

function statesWidget(
  draft: Draft,
  choices: Choices,
  part: SheetPart,
  list: List,
  guess: string | undefined,
  absent: string,
): WidgetOf<'states'> | undefined {
  const field = choices.field(part, list, 'state', 'State', guess)
  if (field === undefined) return undefined
  const declared = choicesOf(
    draft.game.shape.at([...fromPointer(list.path), list.rows.all[0]?.key ?? 0, ...fromPointer(field)]),
  ).map(({ json }) => JSON.parse(json) as JsonScalar)
  const rank = (value: JsonScalar): number => {
    const phrase = phraseOf(String(value))
    return typeof value === 'number'
      ? value
      : STATES.done.test(phrase)
        ? 2
        : STATES.active.test(phrase)
          ? 1
          : /fail/.test(phrase)
            ? 3
            : 0
  }
  const values = [...new Set([...declared, ...list.rows.values(field)])]
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_STATES)
  const states = values.map((value) => ({
    label:
      typeof value === 'string'
        ? humanize(value.replace(/^.*(::|\.)/, ''))
        : `${field === '' ? 'State' : fieldTitle(field)} ${value}`,
    in: [],
    value,
  }))
  part.summary ||= listOf(states.map(({ label }) => label))
  const label = states.some((state) => state.label === absent) ? 'Not in the save' : absent
  return { type: 'states', title: titleOf(list.path), field, states: [{ label, in: [] }, ...states] }
}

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
