import type { CatalogEntry } from '../../formats/project/catalog'
import { canonicalNumber } from '../../json/number'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { isContainer, isObject } from '../../json/value'
import type { Payload } from '../../payload/payload'
import type { Shape } from '../../schema/shape'
import type { Meanings } from './meanings'
import type { Operator, Term } from './query'
import { WordMatcher } from './words'

/** A catalog field longer than this is a description, and not a trait such as kind or rarity. */
const MAX_TRAIT_LENGTH = 32

/**
 * Finds the things that all of a term's words describe. A value is described by itself, by its catalog entry and
 * by the names of the fields that lead to it. An element is also described by its noun, its own texts, its flags
 * that are on, and whatever refers to it; and it hands all of that down to what it contains.
 */
export class TermSearch {
  private readonly matcher: WordMatcher
  private readonly entryBitsKnown = new Map<CatalogEntry, number>()

  constructor(readonly term: Term) {
    this.matcher = new WordMatcher(term.words)
  }

  in(meanings: Meanings): Match[] {
    const found: Match[] = []
    const { payload } = meanings
    const { comparison } = this.term
    const visit = (match: Match, shape: Shape, inherited: number): void => {
      const own = this.ownBits(meanings, match, shape)
      const uses = meanings.uses.get(match) ?? []
      const bits = uses.reduce((all, use) => all | this.contextBits(meanings, use), inherited | own)
      if (comparison) {
        // One word at least must name the number itself, or "potion > 5" would hold for any of a potion's numbers.
        const isNamed = typeof match.value === 'number' && bits === this.matcher.all && own !== 0
        if (isNamed && compare(payload.textOf(match), comparison.operator, comparison.number))
          found.push(match)
      } else if ((bits | this.valueBits(meanings, match)) === this.matcher.all && isPresent(match)) {
        found.push(match)
        return
      }
      for (const child of childrenOf(match)) visit(child, shapeOf(shape, child), bits)
    }
    visit(payload.root, payload.game.shape, 0)
    return found
  }

  holdsIn(texts: readonly string[]): boolean {
    return !this.term.comparison && this.bitsOfAll(texts) === this.matcher.all
  }

  mentions(text: string): boolean {
    return this.matcher.bitsOf(text) !== 0
  }

  private ownBits(meanings: Meanings, match: Match, shape: Shape): number {
    const collection = meanings.collections.get(match)
    const name = this.nameBits(meanings, match, shape)
    if (!collection && typeof match.step === 'string') return name
    return name | this.matcher.bitsOf(collection?.noun ?? '') | this.traitBits(meanings, match, shape)
  }

  private nameBits(meanings: Meanings, match: Match, shape: Shape): number {
    if (typeof match.step === 'number') return 0
    // In a map whose keys are catalog ids, the entry names the place.
    const entry = typeof match.value === 'string' ? undefined : meanings.entries.get(match)
    return this.bitsOfAll([match.step, shape.title ?? '', entry?.name ?? ''])
  }

  private traitBits(meanings: Meanings, element: Match, shape: Shape): number {
    if (!isObject(element.value)) return 0
    return childrenOf(element).reduce((bits, field) => {
      if (meanings.collections.get(field)) return bits
      const fieldShape = shapeOf(shape, field)
      if (field.value === true) return bits | this.nameBits(meanings, field, fieldShape)
      if (isContainer(field.value)) return bits | this.traitBits(meanings, field, fieldShape)
      return typeof field.value === 'string' || meanings.entries.get(field)
        ? bits | this.valueBits(meanings, field)
        : bits
    }, 0)
  }

  private valueBits({ payload, entries }: Meanings, match: Match): number {
    if (isContainer(match.value)) return 0
    const entry = entries.get(match)
    return this.matcher.bitsOf(payload.textOf(match)) | (entry ? this.entryBits(payload, entry) : 0)
  }

  /**
   * The term's words that a catalog entry holds. References to other entries are skipped: a quest is not its
   * location.
   */
  private entryBits({ game }: Payload, entry: CatalogEntry): number {
    let bits = this.entryBitsKnown.get(entry)
    if (bits === undefined) {
      const { name = '', id, description, ...fields } = entry
      const tables = game.rulesOf('catalog').map(({ table }) => table)
      const traits = Object.values(fields)
        .filter((value) => typeof value === 'string')
        .filter(
          (text) =>
            text.length <= MAX_TRAIT_LENGTH && !tables.some((table) => game.catalog.find(table, text)),
        )
      this.entryBitsKnown.set(entry, (bits = this.bitsOfAll([name, ...traits])))
    }
    return bits
  }

  /** What describes the place of a reference, such as "equipment slot" and "main hand". */
  private contextBits(meanings: Meanings, reference: Match): number {
    let bits = 0
    for (let at = reference.parent; at?.parent; at = at.parent)
      bits |= this.ownBits(meanings, at, meanings.payload.game.shape.at(pathOf(at)))
    return bits | this.nameBits(meanings, reference, meanings.payload.game.shape.at(pathOf(reference)))
  }

  private bitsOfAll(texts: readonly string[]): number {
    return texts.reduce((bits, text) => bits | this.matcher.bitsOf(text), 0)
  }
}

function shapeOf(parent: Shape, { step }: Match): Shape {
  return typeof step === 'number' ? parent.element(step) : parent.field(step)
}

/** A list or object matches only through its contents, so "active quest" does not find an empty list. */
function isPresent({ value, step }: Match): boolean {
  if (isContainer(value))
    return (
      typeof step === 'number' || Object.values(value).some((child) => !isContainer(child) && child !== false)
    )
  return value !== false && value !== null && value !== ''
}

function compare(token: string, operator: Operator, number: string): boolean {
  const areIntegers = /^-?\d+$/.test(token) && /^-?\d+$/.test(canonicalNumber(number))
  const order = areIntegers
    ? Number(BigInt(token) - BigInt(canonicalNumber(number)))
    : Number(token) - Number(number)
  const holds = {
    '=': order === 0,
    '!=': order !== 0,
    '>': order > 0,
    '>=': order >= 0,
    '<': order < 0,
    '<=': order <= 0,
  }
  return holds[operator]
}
