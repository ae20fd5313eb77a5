import { distance } from 'fastest-levenshtein'
import { humanize, truncate } from '../../base/wording'
import type { QuickFix } from '../../findings/finding'
import { entryName, type CatalogEntry } from '../../formats/project/catalog'
import type { RuleOf } from '../../formats/project/rules'
import { pathOf, type Match } from '../../json/pattern'
import type { JsonValue } from '../../json/value'
import { trailOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { selectIds } from '../../payload/references'
import { replacement, type Fault } from './fault'

/** The most typing errors that a suggested name may differ by. */
const MAX_TYPOS = 3

export function catalog(payload: Payload, rule: RuleOf<'catalog'>): Fault[] {
  const { catalog } = payload.game
  const table = catalog.table(rule.table)
  const isUnknown = (value: JsonValue): boolean => typeof value !== 'string' || !table.find(value)
  if (!rule.keys && !payload.game.pattern(rule.path).some(payload.view, isUnknown)) return []
  const nearest = new Map<string, CatalogEntry | undefined>()
  const nearestTo = (id: string): CatalogEntry | undefined => {
    if (!nearest.has(id)) nearest.set(id, nearestEntry(catalog.entries(rule.table), id))
    return nearest.get(id)
  }
  return selectIds(payload, rule)
    .filter((match) => !table.find(payload.textOf(match)))
    .map((match) => {
      const id = truncate(payload.textOf(match))
      const trail = trailOf(payload, pathOf(match))
      // Leave out the element's name if it is just this id again.
      const context = trail.slice(0, trail.includes(id) ? trail.indexOf(id) : undefined).join(' › ')
      return {
        code: 'unknown-catalog-id',
        at: match,
        message: `${context && `${context}: `}"${id}" is not among the catalog's ${humanize(rule.table).toLowerCase()}.`,
        fix: () => {
          const entry = typeof match.value === 'string' ? nearestTo(match.value) : undefined
          return entry && changeTo(entry, payload, rule, match)
        },
      }
    })
}

function changeTo(
  entry: CatalogEntry,
  payload: Payload,
  rule: RuleOf<'catalog'>,
  match: Match,
): QuickFix | undefined {
  const name = entryName(entry)
  const title = `Change to ${name === match.value ? String(entry.id) : name}`
  if (!rule.keys) return replacement(title, match, entry.id)
  const isTaken = match.parent && payload.at([...pathOf(match.parent), String(entry.id)])
  return isTaken
    ? undefined
    : { title, patch: [{ op: 'rename', path: pathOf(match), key: String(entry.id) }] }
}

/** The one entry whose id or name is nearly `wanted`; none if two are equally near. */
function nearestEntry(entries: readonly CatalogEntry[], wanted: string): CatalogEntry | undefined {
  // "Sword_3" is more likely an item missing from the catalog than a typo for "Sword_2".
  const digitsOf = (text: string): string => text.replace(/\D/g, '')
  const typosFrom = (text: string): number =>
    digitsOf(text) === digitsOf(wanted) ? distance(text.toLowerCase(), wanted.toLowerCase()) : Infinity
  const [best, second] = entries
    .map((entry) => ({ entry, typos: Math.min(typosFrom(String(entry.id)), typosFrom(entryName(entry))) }))
    .filter(({ typos }) => typos <= Math.min(MAX_TYPOS, wanted.length / 3))
    .sort((a, b) => a.typos - b.typos)
  return best?.typos === second?.typos ? undefined : best?.entry
}
