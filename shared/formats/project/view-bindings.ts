import type { Path } from '../../json/pointer'
import type { ProjectSettings } from './settings'
import type { Widget } from './views'

/** Something that the views name: a collection, or a path pattern from the root of a save. */
export type Binding = { at: Path } & ({ collection: string } | { path: string })

/** Every collection and path that the views use. `at` is the place in the project file. */
export function viewBindings(settings: ProjectSettings): Binding[] {
  const { tabs, elements } = settings.views
  return [
    ...tabs.flatMap(({ widgets }, tab) =>
      widgets.flatMap((widget, index) =>
        widgetBindings(settings, widget, ['views', 'tabs', tab, 'widgets', index]),
      ),
    ),
    ...Object.entries(elements).flatMap(([collection, { quantity, fill = {} }]) => {
      const at = ['views', 'elements', collection]
      return [
        { at, collection },
        ...inside(settings.collections[collection]?.path, at, [quantity, ...Object.keys(fill)]),
      ]
    }),
  ]
}

export function widgetBindings(settings: ProjectSettings, widget: Widget, at: Path = []): Binding[] {
  const named = (
    key: string,
    collection: string,
    fields: readonly (string | undefined)[] = [],
  ): Binding[] => [
    { at: [...at, key], collection },
    ...inside(settings.collections[collection]?.path, at, fields),
  ]
  switch (widget.type) {
    case 'fields':
      return widget.paths.map((path, index) => ({ at: [...at, 'paths', index], path }))
    case 'grid':
    case 'slots':
      return named('collection', widget.collection)
    case 'sockets':
      return [...named('collection', widget.collection), ...named('sockets', widget.sockets, [widget.index])]
    case 'inspector':
      return named('collection', widget.collection, widget.fields)
    case 'states':
      return [
        ...(widget.collection === undefined ? [] : named('collection', widget.collection, [widget.field])),
        ...widget.states.flatMap((state) => state.in.flatMap((collection) => named('states', collection))),
      ]
    case 'list':
      return named('collection', widget.collection, widget.columns)
    case 'graph':
      return [
        ...named('collection', widget.collection, [widget.reached, widget.done]),
        ...(widget.current === undefined ? [] : [{ at: [...at, 'current'], path: widget.current }]),
      ]
    case 'table':
      return [{ at: [...at, 'path'], path: widget.path }, ...inside(widget.path, at, widget.columns)]
    case 'tree':
      // The levels of a tree may differ in shape, so its other fields need not exist at the top.
      return [{ at: [...at, 'path'], path: widget.path }]
  }
}

function inside(list: string | undefined, at: Path, fields: readonly (string | undefined)[] = []): Binding[] {
  if (list === undefined) return []
  return fields.flatMap((field) => (field ? { at, path: `${list}/*/${field.replace(/^\//, '')}` } : []))
}
