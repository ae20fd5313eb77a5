// What quests and maps share: a list of things that each have a state.

import { humanize, listOf } from '../../base/wording'
import type { WidgetOf } from '../../formats/project/views'
import { fromPointer } from '../../json/pointer'
import type { JsonScalar } from '../../json/value'
import { choicesOf } from '../../schema/variants'
import { looksGenerated } from '../infer/value-shapes'
import { fieldTitle, type Choices } from './choices'
import type { Draft } from './draft'
import type { List } from './lists'
import type { SheetPart } from './proposal'
import { catalogOf } from './tables'
import { FIELDS, LISTS, phraseOf, STATES, titleOf } from './vocabulary'

const MOST_STATES = 10

export function unclaimed(draft: Draft, subject: RegExp): List[] {
  // From before the proposal, so that what the user has just left out is not proposed afresh.
  const before = draft.game.settings.views.tabs.flatMap(({ widgets }) => widgets)
  const isOnSheet = (list: List): boolean => {
    const name = draft.nameOf(list)
    return (
      name !== undefined &&
      before.some(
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

/** Lets the user pick the field that names the place where the character is. */
export function currentPlace(
  choices: Choices,
  part: SheetPart,
  paths: readonly string[],
  guess: string | undefined,
): string | undefined {
  const all = [...new Set([...paths, ...(guess === undefined ? [] : [guess])])]
  const options = all.map((path) => ({ value: path, label: fieldTitle(path) }))
  const value = guess ?? all[0]
  return value === undefined
    ? undefined
    : choices.choose(part, { role: 'current', label: 'Where the character is', value, options })
}

/** The single fields that hold one of a list's ids. */
export function fieldsNaming(draft: Draft, list: List, id: string | undefined): string[] {
  const ids = new Set(
    (id === undefined ? list.rows.all.map(({ key }) => key) : list.rows.values(id)).map((each) =>
      draft.fold(each),
    ),
  )
  return draft.singleFields
    .filter(({ values }) => values.some((value) => typeof value === 'string' && ids.has(draft.fold(value))))
    .map(({ path }) => path)
}

/** The field that says which quest or node an element is about. Nothing for a map, whose keys do. */
export function idOf(draft: Draft, list: List): string | undefined {
  if (list.isMap) return undefined
  if (list.isPlain) return ''
  const { rows } = list
  const isId = (field: string): boolean => rows.allHave(field) && rows.distinctShare(field) === 1
  return (
    rows.fields.find((field) => isId(field) && catalogOf(draft, list, field)) ??
    rows.find(FIELDS.id, (_, field) => isId(field))
  )
}

export function collect(
  draft: Draft,
  list: List,
  id: string | undefined,
  noun: string,
  catalog = catalogOf(draft, list, id),
): string {
  draft.shown.add(list)
  const present = draft.collectionOf(list)
  // The inferred noun is only the list's name, as in "node state".
  if (present && draft.game.settings.views.tabs.length === 0) present.noun = noun
  return draft.collect(list, { noun, catalog, ...(id !== undefined && { key: [id], label: id }) })
}

export function stateField({ rows, isMap, isPlain }: List, id: string | undefined): string | undefined {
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

export function statesWidget(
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
  const name = field === '' ? 'State' : fieldTitle(field)
  const labelOf = (value: JsonScalar): string => {
    const flag = name.toLowerCase().replace(/^(b )?(is |has )?/, '')
    if (typeof value === 'boolean') return humanize(value ? flag : `not ${flag}`)
    return typeof value === 'string' ? humanize(value.replace(/^.*(::|\.)/, '')) : `${name} ${value}`
  }
  const isFlag = values.every((value) => typeof value === 'boolean')
  const states = (isFlag ? [false, true] : values).map((value) => ({ label: labelOf(value), in: [], value }))
  part.summary ||= listOf(states.map(({ label }) => label))
  const label = states.some((state) => state.label === absent) ? 'Not in the save' : absent
  return { type: 'states', title: titleOf(list.path), field, states: [{ label, in: [] }, ...states] }
}
