import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import type { ProjectSettings } from '#shared/formats/project/settings'
import type { SourceOf, SourceSettings } from '#shared/formats/project/sources'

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
