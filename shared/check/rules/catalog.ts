import { distance } from 'fastest-levenshtein'
import type { QuickFix } from '../../findings/finding'
import { pathOf, type Match } from '../../json/pattern'
import { trailOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { selectIds } from '../../payload/references'
import { entryName, type CatalogEntry } from '../../project/catalog'
import type { RuleOf } from '../../project/rules'
import { humanize, truncate } from '../../wording'
import { replacement, type Fault } from './fault'

/** Beyond this many slips of the finger, a near name is a guess. */
const MAX_TYPOS = 3

export function catalog(payload: Payload, rule: RuleOf<'catalog'>): Fault[] {
  const { catalog } = payload.game
  return selectIds(payload, rule)
    .filter((match) => !catalog.find(rule.table, payload.textOf(match)))
    .map((match) => {
      const id = truncate(payload.textOf(match))
      const trail = trailOf(payload, pathOf(match))
      // An element that is named after this very id adds nothing to the message.
      const context = trail.slice(0, trail.includes(id) ? trail.indexOf(id) : undefined).join(' › ')
      return {
        code: 'unknown-catalog-id',
        at: match,
        message: `${context && `${context}: `}"${id}" is not among the catalog's ${humanize(rule.table).toLowerCase()}.`,
        fix: () => nearNameFix(payload, rule, match),
      }
    })
}

function nearNameFix(payload: Payload, rule: RuleOf<'catalog'>, match: Match): QuickFix | undefined {
  const entry =
    typeof match.value === 'string' && nearestEntry(payload.game.catalog.entries(rule.table), match.value)
  if (!entry) return undefined
  const title = `Change to ${entryName(entry)}`
  if (!rule.keys) return replacement(title, match, entry.id)
  const isTaken = match.parent && payload.at([...pathOf(match.parent), String(entry.id)])
  return isTaken
    ? undefined
    : { title, patch: [{ op: 'rename', path: pathOf(match), key: String(entry.id) }] }
}

/** The one entry whose id or name is nearly `wanted`; none if two are equally near. */
function nearestEntry(entries: readonly CatalogEntry[], wanted: string): CatalogEntry | undefined {
  const typosFrom = (text: string): number => distance(text.toLowerCase(), wanted.toLowerCase())
  const [best, second] = entries
    .map((entry) => ({ entry, typos: Math.min(typosFrom(String(entry.id)), typosFrom(entryName(entry))) }))
    .filter(({ typos }) => typos <= Math.min(MAX_TYPOS, wanted.length / 3))
    .sort((a, b) => a.typos - b.typos)
  return best?.typos === second?.typos ? undefined : best?.entry
}
