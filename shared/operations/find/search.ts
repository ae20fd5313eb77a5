import { truncate } from '../../base/wording'
import { valueInWords } from '../../diff/value-words'
import type { Card } from '../../formats/preset/card'
import { pathOf, type Match } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import { isContainer } from '../../json/value'
import { ownedIds } from '../../payload/catalog-ids'
import { describePlace, subjectOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { compileJsonPath, isJsonPath, type Selector } from './json-path'
import { Meanings } from './meanings'
import { parseQuery, termsOf, type Condition, type Term } from './query'
import type { FindReport, FoundPreset, Hit } from './results'
import { TermSearch } from './term-search'
import { queryWords } from './words'

const MAX_HITS_PER_TERM = 5

/** A place in the payload, or the words for a field of the card. */
type Evidence = Match | string

/** A parsed query that can be run on any number of presets. */
export class Search {
  private readonly plan: Selector | Condition
  private readonly terms = new Map<Term, { search: TermSearch; presets: number }>()

  /** Throws `usage` for a query that cannot be read. With `exactLabels`, "label demo" does not find the label "demon". */
  constructor(
    query: string,
    private readonly options: { exactLabels?: boolean } = {},
  ) {
    this.plan = isJsonPath(query) ? compileJsonPath(query) : (idSelector(query) ?? parseQuery(query))
    for (const term of typeof this.plan === 'function' ? [] : termsOf(this.plan))
      this.terms.set(term, { search: new TermSearch(term), presets: 0 })
  }

  get termCounts(): FindReport['terms'] {
    return [...this.terms].map(([{ text }, { presets }]) => ({ text, presets }))
  }

  ask(name: string, card: Card, payload: Payload): FoundPreset | undefined {
    const evidence = this.evidenceIn(name, card, payload)
    if (!evidence) return undefined
    const hits = evidence
      .flatMap((found) => found.slice(0, MAX_HITS_PER_TERM))
      .map((found) => hitOf(payload, found))
    return { name, displayName: card.displayName, hits, count: evidence.flat().length }
  }

  /** Without a payload, only the card is asked. */
  holdsFor(name: string, card: Card, payload: Payload | undefined): boolean {
    return this.evidenceIn(name, card, payload) !== undefined
  }

  private evidenceIn(name: string, card: Card, payload: Payload | undefined): Evidence[][] | undefined {
    if (typeof this.plan === 'function') {
      const matches = payload ? this.plan(payload) : []
      return matches.length > 0 ? [matches] : undefined
    }
    const meanings = payload && new Meanings(payload)
    const byTerm = new Map<Term, Evidence[]>()
    for (const [term, tally] of this.terms) {
      const label = this.options.exactLabels && labelAskedBy(term)
      const found = label
        ? (card.labels ?? []).filter((own) => queryWords(own).join(' ') === label)
        : [...(meanings ? tally.search.in(meanings) : []), ...onCard(tally.search, name, card)]
      if (found.length > 0) tally.presets++
      byTerm.set(term, found)
    }
    return evaluate(this.plan, byTerm)
  }
}

/** `@items/Sword` finds that id of that table, under its earlier names too. */
function idSelector(query: string): Selector | undefined {
  const [, wanted, id = ''] = /^@([^/]+)\/(.+)$/.exec(query.trim()) ?? []
  if (wanted === undefined) return undefined
  return (payload) => {
    const table = payload.game.catalog.table(wanted)
    const current = (text: string): string => payload.fold(String(table.find(text)?.id ?? text))
    return ownedIds(payload, (name) => name === wanted)
      .map(({ match }) => match)
      .filter((match) => current(payload.textOf(match)) === current(id))
  }
}

/** The words after "label", for a term that starts so. */
export function labelAskedBy({ text }: Term): string | undefined {
  return /^(?:(?:has|with|is|the|a) )*label(?:s|l?ed)? (?:is )?(.+)$/.exec(queryWords(text).join(' '))?.[1]
}

/** The evidence for each term of a condition, or `undefined` if the condition does not hold. */
function evaluate(condition: Condition, byTerm: ReadonlyMap<Term, Evidence[]>): Evidence[][] | undefined {
  if (condition.type === 'not') return evaluate(condition.condition, byTerm) ? undefined : []
  if (condition.type === 'term') {
    const found = byTerm.get(condition.term) ?? []
    return found.length > 0 ? [found] : undefined
  }
  const held = condition.conditions
    .map((part) => evaluate(part, byTerm))
    .filter((found) => found !== undefined)
  return held.length >= (condition.type === 'and' ? condition.conditions.length : 1) ? held.flat() : undefined
}

/** A card's prose only says what a preset is meant to hold, so it is searched only if the term names the field. */
function onCard(search: TermSearch, name: string, card: Card): string[] {
  const prose = { Name: `${card.displayName} (${name})`, Description: card.description, Notes: card.notes }
  const own = Object.entries(card.fields ?? {}).map(([key, value]) => [key, String(value)] as const)
  const fields = [
    ['Availability', card.availability],
    ['Lock', card.locked ? 'locked' : undefined],
    ...(card.labels ?? []).map((label) => ['Label', label]),
    ...[...Object.entries(prose), ...own].filter(([field]) => search.mentions(field)),
  ]
  return fields.flatMap(([field = '', text]) =>
    text && search.holdsIn([field, text]) ? `${field}: ${truncate(text)}` : [],
  )
}

function hitOf(payload: Payload, found: Evidence): Hit {
  if (typeof found === 'string') return { place: found }
  const path = pathOf(found)
  const value = isContainer(found.value) ? '' : `: ${truncate(valueInWords(payload, found))}`
  return {
    place: describePlace(payload, path) + value,
    path: toPointer(path),
    subject: subjectOf(payload, path),
  }
}
