import { JSONPathEnvironment, JSONPathError } from 'json-p3'
import { StudioError } from '../../base/errors'
import { MAX_NESTING_LEVELS } from '../../base/limits'
import type { Match } from '../../json/pattern'
import type { Payload } from '../../payload/payload'

export type Selector = (payload: Payload) => Match[]

const environment = new JSONPathEnvironment({ maxRecursionDepth: MAX_NESTING_LEVELS + 2 })

export function isJsonPath(text: string): boolean {
  return text.trimStart().startsWith('$')
}

/** An RFC 9535 query over a payload's view: keys as the schema spells them, embedded JSON opened. */
export function compileJsonPath(text: string): Selector {
  try {
    const query = environment.compile(text.trim())
    return (payload) => query.query(payload.view).nodes.flatMap(({ location }) => payload.at(location) ?? [])
  } catch (error) {
    if (!(error instanceof JSONPathError)) throw error
    throw new StudioError('usage', `That is not valid JSONPath: ${error.message}`)
  }
}
