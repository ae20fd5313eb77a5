// What a save says about the kinds of its elements, for a game with no catalog.

import { groupBy } from '../base/group-by'
import { capitalize, humanize } from '../base/wording'
import type { Collection, GameModel } from '../formats/project/game-model'
import { childrenOf, type Match } from '../json/pattern'
import { fromPointer } from '../json/pointer'
import { isObject } from '../json/value'

const SHORT_ID = 4

/** The field that says what an element is. With none, a map's key says so. */
export function kindField({ catalog, kind, label, key, generatedKey }: Collection): string | undefined {
  if (catalog) return catalog.id
  return kind ?? label ?? (generatedKey ? undefined : key?.[0])
}

/** Whether an id is a hash or a GUID, which tells people nothing. */
export function isOpaque(id: string): boolean {
  return /^\{?[\da-f-]{16,}\}?$/i.test(id)
}

/** "Iron helm" for "iron_helm", "mod:iron_helm", "res://gear/iron_helm.tres" or "/Game/DA_IronHelm.DA_IronHelm". */
export function kindInWords(id: string): string {
  if (/\s/.test(id)) return id
  const name = id.includes('/') ? id.replace(/^.*\/|\.[^/]*$/g, '') : id.replace(/^.*:/, '')
  return humanize(name.replace(/^(DA|BP|ID)_/, '')) || id
}

/**
 * "Portions" for Unreal's "EProperty::Portions", and "Iron helm" for the path of that asset. Nothing for other text.
 * A save lacks the names that a Blueprint gives its enumerators, so "E_Liquid::NewEnumerator3" is "Liquid 3".
 */
export function engineNameInWords(text: string): string | undefined {
  if (/^\/Game\/[\w/-]+\.[\w-]+$/.test(text)) return kindInWords(text)
  const [, type, name] = /^E_?([A-Z]\w*)::(\w+)$/.exec(text) ?? []
  if (type === undefined || name === undefined) return undefined
  return humanize(name.replace(/^NewEnumerator/, `${type} `))
}

/** The ids in a catalog field: a list, one id, or Unreal's text for either, such as `(A,B)` or `(TagName="A.B")`. */
export function idsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(idsIn)
  if (typeof value !== 'string') return typeof value === 'number' ? [String(value)] : []
  const ids = value
    .replace(/\w+=/g, '')
    .split(/[(),"]/)
    .map((id) => id.trim())
  return ids.filter((id) => id !== '' && id !== 'None')
}

/**
 * Names for kinds whose ids say nothing. A kind is named after the slot that holds one, or else after its most telling
 * group of fields. Kinds that would share a name also get the start of their id.
 */
export function guessNames(
  game: GameModel,
  collection: Collection,
  byKind: ReadonlyMap<string, Match[]>,
): Map<string, string> {
  const groups = new Map([...byKind].map(([kind, [first]]) => [kind, first ? groupsIn(first) : []]))
  const uses = groupBy([...groups.values()].flat(), (name) => name)
  const placing = game.rulesOf('grid').flatMap(({ x, index }) => fromPointer(x ?? index ?? '').slice(0, -1))
  const guesses = [...byKind].map(([kind, elements]) => {
    const [rarest] = (groups.get(kind) ?? [])
      .filter((name) => !placing.includes(name))
      .sort((a, b) => (uses.get(a)?.length ?? 0) - (uses.get(b)?.length ?? 0))
    const word = elements.map((element) => roleOf(game, collection, element)).find(Boolean) ?? rarest
    return { kind, name: word ? humanize(word) : capitalize(collection.noun) }
  })
  return new Map(
    [...groupBy(guesses, ({ name }) => name)].flatMap(([name, alike]) =>
      alike.map(({ kind }): [string, string] => {
        let length = SHORT_ID
        while (
          length < kind.length &&
          alike.some((other) => other.kind !== kind && other.kind.startsWith(kind.slice(0, length)))
        )
          length++
        return [
          kind,
          alike.length > 1 || name === capitalize(collection.noun)
            ? `${name} ${kind.slice(0, length)}`
            : name,
        ]
      }),
    ),
  )
}

/** The groups of fields two levels down. Those one level down, such as "data", only wrap them. */
function groupsIn(element: Match): string[] {
  const groups = (match: Match): Match[] => childrenOf(match).filter(({ value }) => isObject(value))
  return groups(element)
    .filter(({ step }) => typeof step === 'string')
    .flatMap(groups)
    .map(({ step }) => String(step))
}

/** The named slot that an element is in, or the name of the field beside its list that holds its id. */
function roleOf(game: GameModel, collection: Collection, element: Match): string | undefined {
  const valueAt = (field: string | undefined): unknown =>
    field === undefined ? undefined : game.pattern(field).first(element)?.value
  const isOwn = (rule: { collection: string }): boolean => rule.collection === collection.name
  if (game.rulesOf('grid').some((rule) => isOwn(rule) && valueAt(rule.x ?? rule.index) !== undefined))
    return undefined
  const slot = game
    .rulesOf('slot')
    .filter(isOwn)
    .map(({ slotField }) => valueAt(slotField))
    .find(Boolean)
  if (typeof slot === 'string' && !isOpaque(slot)) return slot
  const id = valueAt(collection.key?.[0])
  const holder = element.parent?.parent
  return id === undefined || !holder
    ? undefined
    : childrenOf(holder)
        .find(({ value }) => value === id)
        ?.step.toString()
}
