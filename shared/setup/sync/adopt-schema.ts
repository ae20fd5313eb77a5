import type { GameModel } from '../../formats/project/game-model'
import { JsonDocument } from '../../json/document'
import { setField, type Operation } from '../../json/patch'
import { Pattern } from '../../json/pattern'
import type { JsonObject, JsonValue } from '../../json/value'
import { locationsIn, placesIn } from '../../schema/places'
import { Shape } from '../../schema/shape'

/** Reflection rarely yields these, so a team may have written its own. */
const WORDING = ['title', 'description']
/** Reflection may take these from the character in play. */
const SAMPLE_VALUES = ['default', 'examples']

/** The text of a game's schema, with the project's wording where the game has none, and without identity. */
export function adoptSchema(game: GameModel, described: { text: string; value: JsonValue }): string {
  // It is edited along with the text, so that a definition which several places share is worded once.
  const schema = JSON.parse(JSON.stringify(described.value)) as JsonValue
  const locations = locationsIn(schema)
  const stripped = game.settings.strip.flatMap(({ paths }) => paths.map((path) => new Pattern(path, true)))
  const known = shapesByPlace(game.shape)
  const patch: Operation[] = []
  const pathTo = (part: JsonObject, keyword: string): Operation['path'] => [
    ...(locations.get(part) ?? []),
    keyword,
  ]

  for (const { steps, shape } of placesIn(Shape.of(schema))) {
    const own = known.get(JSON.stringify(steps))
    const nearest = shape.schemas[0] as JsonObject
    for (const keyword of WORDING) {
      const words = own?.keyword(keyword)
      if (words === undefined || shape.keyword(keyword) !== undefined) continue
      nearest[keyword] = words
      patch.push(setField(pathTo(nearest, keyword), words))
    }
    const isIdentity = steps.some((_, at) => stripped.some((path) => path.matches(steps.slice(0, at + 1))))
    for (const keyword of isIdentity ? SAMPLE_VALUES : []) {
      const accepted = own?.schemas.map((part) => JSON.stringify(part[keyword])) ?? []
      for (const part of shape.schemas) {
        if (part[keyword] === undefined || accepted.includes(JSON.stringify(part[keyword]))) continue
        Reflect.deleteProperty(part, keyword)
        patch.push({ op: 'remove', path: pathTo(part, keyword) })
      }
    }
  }
  return JsonDocument.ofValid(described.text).edit(patch).document.text
}

function shapesByPlace(root: Shape): Map<string, Shape> {
  return new Map(placesIn(root).map(({ steps, shape }) => [JSON.stringify(steps), shape]))
}
