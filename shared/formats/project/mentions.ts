import type { Path } from '../../json/pointer'
import type { RuleOf } from './rules'
import type { ProjectSettings } from './settings'

/** Something that the project file names, and where in the file it does so. */
export interface Mention {
  kind: 'path' | 'collection' | 'table' | 'regex'
  value: string
  at: Path
}

const RELATIVE_FIELDS = ['item', 'index', 'x', 'y', 'rotation', 'section', 'parent', 'slotField', 'field']

/** Every save path, collection, catalog table and regular expression that the collections and rules name. */
export function mentionsIn({ collections, rules, save }: ProjectSettings): Mention[] {
  const mentions: Mention[] = []
  const add = (kind: Mention['kind'], value: unknown, at: Path): void => {
    if (typeof value === 'string') mentions.push({ kind, value, at })
  }
  const addWithin = (collection: string, field: unknown, at: Path): void => {
    const list = Object.hasOwn(collections, collection) ? collections[collection] : undefined
    if (list && typeof field === 'string')
      add('path', `${list.path}/*${field && '/'}${field.replace(/^\//, '')}`, at)
  }

  add('path', save.version?.path, ['save', 'version', 'path'])
  for (const [name, { path, key, label, kind, size, catalog, counter }] of Object.entries(collections)) {
    const at = ['collections', name]
    add('path', path, [...at, 'path'])
    add('path', counter, [...at, 'counter'])
    key?.forEach((field, index) => addWithin(name, field, [...at, 'key', index]))
    addWithin(name, label, [...at, 'label'])
    addWithin(name, kind, [...at, 'kind'])
    for (const side of ['width', 'height', 'field']) addWithin(name, size?.[side], [...at, 'size', side])
    addWithin(name, catalog?.id, [...at, 'catalog', 'id'])
    add('table', catalog?.table, [...at, 'catalog', 'table'])
  }
  rules.forEach((rule: Record<string, unknown>, index) => {
    const at = ['rules', index]
    add('path', rule.path, [...at, 'path'])
    add('path', rule.owner, [...at, 'owner'])
    if (Array.isArray(rule.paths))
      rule.paths.forEach((path, position) => add('path', path, [...at, 'paths', position]))
    add('collection', rule.collection, [...at, 'collection'])
    add('table', rule.table, [...at, 'table'])
    add('regex', rule.pattern, [...at, 'pattern'])
    for (const field of RELATIVE_FIELDS) addWithin(String(rule.collection), rule[field], [...at, field])
    const { where = {}, empty, sizeAt } = rule as Partial<RuleOf<'grid'>>
    for (const side of ['columns', 'rows']) add('path', sizeAt?.[side], [...at, 'sizeAt', side])
    for (const field of Object.keys(where)) addWithin(String(rule.collection), field, [...at, 'where', field])
    addWithin(String(rule.collection), empty?.field, [...at, 'empty', 'field'])
  })
  return mentions
}
