import { RegExpParser, type AST } from '@eslint-community/regexpp'

/** The most that matching can cost: the steps to try every way through, and how many of them reach the end. */
interface Cost {
  steps: number
  ways: number
}

/** A few milliseconds of matching. */
const HARMLESS_STEPS = 2_000_000
const LONGEST_TEXT = 2 ** 28

/** The length up to which no text can make `regExp` backtrack for long. It errs on the short side. */
export function harmlessLength({ source, unicode }: RegExp): number {
  const { alternatives } = new RegExpParser().parsePattern(source, 0, source.length, { unicode })
  const isAnchored = alternatives.every(({ elements: [first] }) => first?.raw === '^')
  let harmless = -1
  for (let length = 1; length <= LONGEST_TEXT; length *= 2) {
    const starts = isAnchored ? 1 : length + 1
    if (!(starts * choiceCost(alternatives, length).steps <= HARMLESS_STEPS)) break
    harmless = length
  }
  return harmless
}

function choiceCost(alternatives: readonly AST.Alternative[], length: number): Cost {
  const total = { steps: 0, ways: 0 }
  for (const { elements } of alternatives) {
    let [steps, ways] = [1, 1]
    for (const cost of elements.map((element) => costOf(element, length))) {
      steps += ways * cost.steps
      ways *= cost.ways
    }
    total.steps += steps
    total.ways += ways
  }
  return total
}

function costOf(element: AST.Element, length: number): Cost {
  if ('alternatives' in element) return choiceCost(element.alternatives, length)
  if (element.type !== 'Quantifier') return { steps: element.type === 'Backreference' ? length : 1, ways: 1 }
  const once = costOf(element.element, length)
  const optional = Math.min(element.max - element.min, length)
  const repeats = element.min + optional
  return {
    steps: repeats * once.steps * once.ways ** Math.max(repeats - 1, 0),
    ways: (optional + 1) * once.ways ** repeats,
  }
}
