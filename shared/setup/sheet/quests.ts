import { groupBy } from '../../base/group-by'
import { humanize, listOf } from '../../base/wording'
import type { WidgetOf } from '../../formats/project/views'
import { wordsOf } from '../infer/words'
import type { Choices } from './choices'
import type { Draft } from './draft'
import type { List } from './lists'
import { collect, idOf, stateField, statesWidget, unclaimed } from './progress'
import { catalogOf } from './tables'
import { LISTS, phraseOf, STATES, subjectOf, titleOf } from './vocabulary'

type States = WidgetOf<'states'>['states']

/** Quests are kept as one list for each state, or as one list with a state for each. */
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
    const guess =
      stateField(list, id) ?? list.rows.find([STATES.done], (values) => typeof values[0] === 'boolean')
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
