import type { StripRule } from '../formats/project/strip-rules'
import type { JsonNode } from '../json/node'
import { canonicalNumber } from '../json/number'
import { ANY, ANY_DEPTH } from '../json/pattern'
import { fromPointer } from '../json/pointer'
import { decodeString } from '../json/string-token'

/**
 * The strip rules that may still apply below some place, each with what is left of its path.
 * Stripping walks the text and not a parsed view, so that a repeated key cannot hide a value.
 */
export class Selection {
  private constructor(readonly cursors: readonly { rule: StripRule; steps: readonly string[] }[]) {}

  static of(rules: readonly StripRule[]): Selection {
    return new Selection(
      rules.flatMap((rule) => rule.paths.map((path) => ({ rule, steps: fromPointer(path.toLowerCase()) }))),
    )
  }

  get isEmpty(): boolean {
    return this.cursors.length === 0
  }

  below(step: string | number): Selection {
    if (this.isEmpty) return this
    const key = String(step).toLowerCase()
    const advance = (steps: readonly string[]): (readonly string[])[] => {
      const [first, ...rest] = steps
      if (first === ANY_DEPTH) return [steps, ...advance(rest)]
      return first === ANY || first === key ? [rest] : []
    }
    return new Selection(
      this.cursors.flatMap(({ rule, steps }) => advance(steps).map((rest) => ({ rule, steps: rest }))),
    )
  }

  /** The first rule that selects the value here, or with `keys` its key. */
  ruleFor(keys: boolean): StripRule | undefined {
    return this.cursors.find(
      ({ rule, steps }) => (rule.keys ?? false) === keys && steps.every((step) => step === ANY_DEPTH),
    )?.rule
  }
}

/** A string's or number's text; nothing for other values, which cannot be an id. */
export function idText(node: JsonNode): string | undefined {
  if (node.kind === 'string') return decodeString(node.text)
  return node.kind === 'number' ? canonicalNumber(node.text) : undefined
}

/** One id that a rule selected. */
export interface Sighting {
  rule: StripRule
  text: string
  /** The record that the id belongs to, by which it can be recognised in another capture. */
  record: JsonNode
}

export function sightingsIn(root: JsonNode, selection: Selection): Sighting[] {
  const sightings: Sighting[] = []
  const visit = (node: JsonNode, here: Selection, inherited: StripRule | undefined): void => {
    const container = node.embedded ?? node
    container.members.forEach(({ key, node: child }, index) => {
      const below = here.below(key ?? index)
      const keyRule = below.ruleFor(true)
      if (keyRule && key !== undefined) sightings.push({ rule: keyRule, text: key, record: child })
      const rule = below.ruleFor(false) ?? inherited
      const text = rule && !child.embedded ? idText(child) : undefined
      if (rule && text !== undefined) sightings.push({ rule, text, record: container })
      else if (rule || !below.isEmpty) visit(child, below, rule)
    })
  }
  visit(root, selection, undefined)
  return sightings
}
