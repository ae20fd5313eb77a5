import { JSONPathEnvironment, JSONPathError, type FilterFunction } from 'json-p3'
import { StudioError } from '../../base/errors'
import { MAX_NESTING_LEVELS } from '../../base/limits'
import { batchMatches, ProjectRegExp } from '../../base/project-regexp'
import type { Match } from '../../json/pattern'
import type { Payload } from '../../payload/payload'

export type Selector = (payload: Payload) => Match[]

export function isJsonPath(text: string): boolean {
  return text.trimStart().startsWith('$')
}

/** An RFC 9535 query over a payload's view: keys as the schema spells them, embedded JSON opened. */
export function compileJsonPath(text: string): Selector {
  try {
    const query = newEnvironment().compile(text.trim())
    return (payload) =>
      batchMatches(() => query.query(payload.view)).nodes.flatMap(
        ({ location }) => payload.at(location) ?? [],
      )
  } catch (error) {
    if (!(error instanceof JSONPathError)) throw error
    throw new StudioError('usage', `That is not valid JSONPath: ${error.message}`)
  }
}

/** Each query has its own, so that one slow pattern does not use up the time of the next query's. */
function newEnvironment(): JSONPathEnvironment {
  const environment = new JSONPathEnvironment({ maxRecursionDepth: MAX_NESTING_LEVELS + 2 })
  for (const [name, standard] of environment.functionRegister)
    if (name === 'match' || name === 'search') environment.functionRegister.set(name, withTimeLimit(standard))
  return environment
}

/** As the standard says, a pattern that is not valid matches nothing. */
function withTimeLimit(standard: FilterFunction): FilterFunction {
  const patterns = new Map<string, ProjectRegExp | undefined>()
  function compile(source: string): ProjectRegExp | undefined {
    try {
      return new ProjectRegExp(source, 'u', (text) => standard.call(text, source) === true)
    } catch {
      return undefined
    }
  }
  return {
    argTypes: standard.argTypes,
    returnType: standard.returnType,
    call(text: unknown, source: unknown) {
      if (typeof text !== 'string' || typeof source !== 'string') return standard.call(text, source)
      if (!patterns.has(source)) patterns.set(source, compile(source))
      return patterns.get(source)?.test(text) ?? false
    },
  }
}
