import { StudioError } from '#shared/errors'
import type { ProjectSettings } from '#shared/project/settings'
import type { SourceOf, SourceSettings } from '#shared/sources/settings'
import { listOf } from '#shared/wording'

const KINDS = { folder: 'a save folder', rest: 'a backend', unreal: 'a running game' }

/** One of the project's sources, which must be of `type` if that is given. */
export function sourceNamed<Type extends SourceSettings['type']>(
  { sources }: ProjectSettings,
  name: string,
  type?: Type,
): SourceOf<Type> {
  const source = Object.hasOwn(sources, name) ? sources[name] : undefined
  if (!source) {
    const known = listOf(Object.keys(sources)) || 'none'
    throw new StudioError('no-source', `The project has no source named "${name}". It has ${known}.`)
  }
  if (type !== undefined && source.type !== type)
    throw new StudioError('usage', `The source "${name}" is ${KINDS[source.type]}, not ${KINDS[type]}.`)
  return source as SourceOf<Type>
}
