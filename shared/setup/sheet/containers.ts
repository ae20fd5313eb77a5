// Finds the containers of a list, and makes them the project's.

import type { ContainerRule } from '../../formats/project/rules'
import type { JsonScalar } from '../../json/value'
import { isBlank } from '../infer/value-shapes'
import type { Choices } from './choices'
import { correctContainer } from './container-part'
import type { Draft } from './draft'
import type { List } from './lists'
import { nestedContainers } from './nested'
import { isStorage, storageTitle } from './owners'
import type { SheetPart } from './proposal'
import { byOrder, emptyMarker } from './positions'
import { splitByPlace } from './split'
import { FIELDS, LISTS } from './vocabulary'

export interface Container {
  part: SheetPart
  list: List
  rule: ContainerRule
  /** The list that has the items: its own, or the one that it refers to. */
  items: List
  /** Its `name` before the user changed it, by which a widget may know it. */
  formerName: string | undefined
}

interface Placed {
  list: List
  /** The field that says what lies in a place: an item's kind, or a placement's reference. */
  content: string | undefined
  /** The field that other items name as their parent. */
  key?: string | undefined
}

/** The containers of a list, the most particular first. None if its elements do not say where they are. */
function findContainers(draft: Draft, placed: Placed): ContainerRule[] {
  const { list, key } = placed
  const empty = emptyMarker(list, placed.content)
  const rows = list.rows.where(
    ({ value, cells }) =>
      value !== null && cells.size > 0 && !(empty && cells.get(empty.field ?? '') === empty.value),
  )
  const keys = new Set(key === undefined ? [] : rows.values(key))
  const parent = rows.find(
    FIELDS.parent,
    (values, field) => field !== key && values.some((value) => keys.has(value) && !isBlank(value)),
  )
  const isInside = (cells: Map<string, JsonScalar>): boolean => keys.has(cells.get(parent ?? '') ?? null)
  const outside = parent === undefined ? rows : rows.where(({ cells }) => !isInside(cells))
  const positions = [
    ...(parent === undefined
      ? []
      : nestedContainers(
          draft,
          rows.where(({ cells }) => isInside(cells)),
          parent,
        )),
    ...splitByPlace(list, outside, [placed.content, key, parent]),
  ]
  const inOrder = positions.length === 0 ? byOrder(list, empty !== undefined) : undefined
  return (inOrder ? [inOrder] : positions).map((position) => ({ ...position, ...(empty && { empty }) }))
}

/** The project's own containers for the list, or else the inferred ones. */
export function containersOf(draft: Draft, placed: Placed): ContainerRule[] {
  const name = draft.nameOf(placed.list)
  const present = draft.settings.rules.filter(
    (rule): rule is ContainerRule =>
      (rule.type === 'grid' || rule.type === 'slot') && rule.collection === name,
  )
  return present.length > 0 ? present : findContainers(draft, placed)
}

/** Lets the user correct `rules`, and adds those that are wanted. A rule that is not yet the project's names no collection. */
export function adopt(
  draft: Draft,
  choices: Choices,
  list: List,
  items: List,
  rules: readonly ContainerRule[],
  noun?: string,
): Container[] {
  return rules.flatMap((rule) => {
    const isNew = rule.collection === ''
    if (isNew && list.owner && isStorage(list) && rule.name !== undefined) rule.name = storageTitle(list)
    const formerName = rule.name
    const part = correctContainer(choices, list, rule)
    if (!part.isOn) {
      draft.removeRule(rule)
      draft.removeWidgets(
        (widget) =>
          widget.collection === rule.collection &&
          widget.container === formerName &&
          widget.type !== 'inspector',
      )
      return []
    }
    if (isNew) {
      rule.collection = draft.collect(list, {
        noun: noun && LISTS.container.test(list.subject) ? `${list.subject} ${noun}` : undefined,
      })
      draft.settings.rules.push(rule)
    }
    if (isNew || choices.isCorrected(part)) draft.guessed.add(rule)
    draft.shown.add(list)
    return { part, list, rule, items, formerName }
  })
}
