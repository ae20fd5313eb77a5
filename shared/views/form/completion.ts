import { getLocation } from 'jsonc-parser'
import type { GameModel } from '../../formats/project/game-model'
import type { Path } from '../../json/pointer'
import type { Payload } from '../../payload/payload'
import { defaultJson } from '../../schema/defaults'
import type { Shape } from '../../schema/shape'
import { choicesOf, variantsOf } from '../../schema/variants'
import { Field } from '../field'
import { optionsOf } from '../options'

export interface Suggestion {
  /** A field's name or a value, as JSON. */
  json: string
  /** What replaces the half-typed token. */
  insert: string
  detail: string | undefined
  help?: string | undefined
}

export interface Completion {
  from: number
  /** The end of the token under the cursor. */
  to: number
  suggestions: Suggestion[]
}

/** What the schema and the catalog allow at a place in JSON text, which may be half typed. `payload` is the last readable one. */
export function completeAt(payload: Payload, text: string, offset: number): Completion {
  const { path, isAtPropertyKey, previousNode } = getLocation(text, offset)
  const token = previousNode && offset <= previousNode.offset + previousNode.length ? previousNode : undefined
  const from =
    token?.offset ?? offset - (/[\w.-]*$/.exec(text.slice(Math.max(0, offset - 80), offset))?.[0].length ?? 0)
  const tokenEnd = token ? token.offset + token.length : offset
  const to = /^"[^]*"$/.test(text.slice(from, tokenEnd)) ? tokenEnd : offset
  if (!isAtPropertyKey) return { from, to, suggestions: values(payload, path) }
  const hasValue = /^\s*:/.test(text.slice(to, to + 80))
  const suggestions = [...unsetField(payload.game, path.slice(0, -1)).shape.fields].map(([key, shape]) => {
    const json = JSON.stringify(key)
    return {
      json,
      insert: hasValue ? json : `${json}: ${defaultJson(shape)}`,
      detail: shape.title,
      help: descriptionOf(shape),
    }
  })
  return { from, to, suggestions }
}

function values(payload: Payload, path: Path): Suggestion[] {
  const { link, instanceOf, shape } = unsetField(payload.game, path)
  const forms = [shape, ...variantsOf(shape).map((variant) => variant.shape)]
  const flags = shape.types.includes('boolean')
    ? ['true', 'false'].map((json) => ({ json, label: json }))
    : []
  const choices = link ? optionsOf(payload, link, instanceOf) : [...forms.flatMap(choicesOf), ...flags]
  return choices.map(({ json, label }) => ({
    json,
    insert: json,
    detail: json.includes(label) ? undefined : label,
  }))
}

/** The place as the schema alone sees it, with every branch of its unions. */
function unsetField(game: GameModel, path: Path): Field {
  return new Field(game, [], undefined, game.shape).at(path)
}

function descriptionOf(shape: Shape): string | undefined {
  const description = shape.keyword('description')
  return typeof description === 'string' ? description : undefined
}
