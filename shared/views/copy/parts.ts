// The parts of a preset that can be copied whole. They come from the project's views.

import { StudioError } from '../../base/errors'
import { freeName, listOf } from '../../base/wording'
import type { GameModel } from '../../formats/project/game-model'
import type { ViewTab, Widget } from '../../formats/project/views'
import { ANY, ANY_DEPTH } from '../../json/pattern'
import { fromPointer, startsWith } from '../../json/pointer'
import { bindingFor, bindingsOf, isItemWidget, type Binding } from '../../payload/containers/binding'
import { widgetTitle } from '../widget-title'
import { widgetFault } from '../widgets/widget-fault'

export interface Part {
  /** For the command line, such as "world-map". */
  name: string
  title: string
  /** A container of items. Any other part is the values at `paths`. */
  binding?: Binding
  paths: string[]
}

export function partsOf(game: GameModel): Part[] {
  const parts: Part[] = []
  for (const tab of game.settings.views.tabs) {
    for (const part of partsOfTab(game, tab)) {
      const title = parts.some((other) => other.title === part.title)
        ? `${tab.title}: ${part.title}`
        : part.title
      const taken = parts.map(({ name }) => name)
      parts.push({ ...part, title, name: freeName(wordsOf(title).join('-') || 'part', taken, '-') })
    }
  }
  return parts
}

/** By its name, or failing that by its collection or a word of its title. "bag" is the first grid. */
export function findPart(game: GameModel, wanted: string): Part {
  const parts = partsOf(game)
  const word = wordsOf(wanted).join('-')
  const [part, ...others] =
    [
      parts.filter(({ name }) => name === word),
      parts.filter(({ binding }) => binding?.collection.name === wanted),
      parts.filter(({ title }) => wordsOf(title).includes(word)),
      parts.filter(({ binding }) => word === 'bag' && binding?.kind === 'grid').slice(0, 1),
    ].find((found) => found.length > 0) ?? []
  if (part && others.length === 0) return part
  if (parts.length === 0) throw new StudioError('usage', NO_PARTS)
  const names = parts.map(({ name }) => name)
  throw new StudioError(
    'usage',
    `"${wanted}" names no one part. Choose ${listOf(names, 'or', names.length)}.`,
  )
}

export const NO_PARTS = 'The project has no views to take parts from. Set up the character sheet first.'

/** Each container is a part, and so is the rest of a tab. Where that is several lists, each is one too. */
function partsOfTab(game: GameModel, tab: ViewTab): Omit<Part, 'name'>[] {
  const widgets = tab.widgets.filter((widget) => !widgetFault(game, widget))
  const containers = widgets.filter(isItemWidget).flatMap((widget) => {
    const binding = bindingFor(game, widget)
    return binding && !hasWildcard(binding.collection.path)
      ? [{ title: binding.title, binding, paths: [] }]
      : []
  })
  const others = widgets
    .map((widget) => ({ title: widgetTitle(game, widget), paths: pathsOf(game, widget), type: widget.type }))
    .filter(({ paths }) => paths.length > 0)
  if (others.length === 0) return containers
  const rest = {
    title: containers.length > 0 ? `${tab.title} details` : tab.title,
    paths: [...new Set(others.flatMap(({ paths }) => paths))],
  }
  const isOneThing = others.length === 1 || others.some(({ type }) => type === 'graph')
  const lists = isOneThing ? [] : others.filter(({ title }) => title !== '' && title !== rest.title)
  return [...containers, rest, ...lists.map(({ title, paths }) => ({ title, paths }))]
}

function pathsOf(game: GameModel, widget: Widget): string[] {
  // Items are copied by their containers, which know what refers to them.
  const ofItems = bindingsOf(game).flatMap(({ collection, items }) => [collection.path, items.path])
  const overlaps = (a: string, b: string): boolean =>
    startsWith(fromPointer(a), fromPointer(b)) || startsWith(fromPointer(b), fromPointer(a))
  const { version } = game.settings.save
  return shownBy(game, widget).filter(
    (path) => !hasWildcard(path) && path !== version?.path && !ofItems.some((other) => overlaps(path, other)),
  )
}

function shownBy(game: GameModel, widget: Widget): string[] {
  const listsOf = (...names: (string | undefined)[]): string[] =>
    names.flatMap((name) => (name === undefined ? [] : game.collection(name).path))
  switch (widget.type) {
    case 'fields':
      return widget.paths
    case 'table':
    case 'tree':
      return [widget.path]
    case 'list':
      return listsOf(widget.collection)
    case 'states':
      return listsOf(widget.collection, ...widget.states.flatMap((state) => state.in))
    case 'graph':
      return [...listsOf(widget.collection), ...(widget.current === undefined ? [] : [widget.current])]
    default:
      return []
  }
}

function hasWildcard(path: string): boolean {
  return fromPointer(path).some((step) => step === ANY || step === ANY_DEPTH)
}

function wordsOf(title: string): string[] {
  return title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}
