import { listOf } from '../base/wording'
import { childrenOf, pathOf } from '../json/pattern'
import { describePlace, describeValue, labelOf } from './naming'
import type { Payload } from './payload'

/** A payload at a glance: the project's summary fields, then each collection that lies inside no other. */
export function contentsOf(payload: Payload): { title: string; value: string }[] {
  const { settings, collections } = payload.game
  const { name, playTimeSeconds, location } = settings.save.summary
  const fields = [name, playTimeSeconds, location]
    .flatMap((path) => (path === undefined ? [] : payload.select(path).slice(0, 1)))
    .map((match) => ({ title: describePlace(payload, pathOf(match)), value: describeValue(payload, match) }))
  const lists = [...collections.values()]
    .filter(({ path }) => !path.includes('*'))
    .flatMap((collection) =>
      payload.select(collection.path).map((list) => {
        const labels = childrenOf(list).map((element) => labelOf(payload, collection, element))
        return {
          title: describePlace(payload, pathOf(list)),
          value: labels.length > 0 ? `${labels.length}: ${listOf(labels, 'and', 4)}` : 'none',
        }
      }),
    )
  return [...fields, ...lists]
}
