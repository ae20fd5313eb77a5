import type { RuleOf } from '../../formats/project/rules'
import type { WidgetOf } from '../../formats/project/views'
import type { JsonScalar } from '../../json/value'
import { phraseOf, shortNames } from './vocabulary'

type Box = [x: number, y: number, width: number, height: number]
type Slots = NonNullable<RuleOf<'slot'>['slots']>

/** Where a figure wears things. A slot takes the first free box whose words it has. */
const FIGURE: [RegExp, ...Box[]][] = [
  [/\bring\b|finger/, [2, 3, 1, 1], [5, 3, 1, 1]],
  [/neck|amulet/, [5, 2, 1, 1]],
  [/head|helm|\bhat\b/, [3, 0, 2, 2]],
  [/\boff\b|offhand|shield|second|left hand/, [6, 0, 2, 4]],
  [/weapon|\bmain\b|mainhand|right hand/, [0, 0, 2, 4], [6, 0, 2, 4]],
  [/chest|body|torso|^armou?r( vest)?$/, [3, 2, 2, 3]],
  [/hand|glove|gauntlet/, [1, 4, 2, 2]],
  [/waist|belt/, [3, 5, 2, 1]],
  [/feet|foot|boot|shoe/, [5, 4, 2, 2]],
]
const LEAST_ON_FIGURE = 4
const MOST_NUMBERED_SLOTS = 24

/** The slots to show even when empty, under names that leave out what their ids share. */
export function knownSlots(seen: readonly JsonScalar[]): Slots {
  const numbers = seen.filter((id) => typeof id === 'number')
  const [first, last] = [Math.min(1, ...numbers), Math.max(...numbers)]
  if (numbers.length > 0) {
    const ids =
      last < MOST_NUMBERED_SLOTS ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : numbers
    return ids.map((id) => ({ id }))
  }
  const ids = [...new Set(seen.map(String))]
  const names = shortNames(ids)
  return ids.map((id, at) => ({ id, name: names[at]?.replace(/(?<=[a-z])\d+$/, ' $&') }))
}

/** Arranges the slots as on a figure, if enough of them are parts of one. */
export function figureLayout(slots: Slots): WidgetOf<'slots'>['layout'] {
  const taken = new Set<string>()
  const layout = slots.flatMap(({ id, name }) => {
    const [, ...boxes] = FIGURE.find(([words]) => words.test(phraseOf(name ?? ''))) ?? [/$/]
    const box = boxes.find((each) => !taken.has(each.join()))
    if (!box) return []
    taken.add(box.join())
    const [x, y, width, height] = box
    return { slot: id, x, y, width, height }
  })
  return layout.length >= Math.max(LEAST_ON_FIGURE, slots.length * 0.7) ? layout : undefined
}
