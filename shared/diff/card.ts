import { z } from 'zod'
import { FORMAT_VERSIONS } from '../formats/format'
import { AVAILABILITY_TITLES } from '../formats/preset/availability'
import { cardSchema } from '../formats/preset/card'
import { EMPTY_CATALOG } from '../formats/project/catalog'
import { GameModel } from '../formats/project/game-model'
import { projectSchema } from '../formats/project/settings'
import type { JsonValue } from '../json/value'
import { Payload } from '../payload/payload'
import type { Change } from './change'
import { diffPayloads } from './diff'

let model: GameModel | undefined

/** A card's text in the form that diff, merge and bulk edits work on. Throws `unreadable` if it is not JSON. */
export function cardAsPayload(text: string): Payload {
  return Payload.read(text, cardModel())
}

/** In the section "Card". A lock's digest means nothing to a reader, and is left out. */
export function diffCards(before: Payload, after: Payload): Change[] {
  const changes = diffPayloads(before, after, { ignore: ['/lockDigest'] })
  return changes.map((change) => ({ ...change, section: 'Card' }))
}

/** A game model for cards, so that code written for saves works on them too. */
export function cardModel(): GameModel {
  model ??= new GameModel({
    schema: z.toJSONSchema(cardSchema.extend({ availability: titledAvailability() })) as JsonValue,
    catalog: EMPTY_CATALOG,
    settings: projectSchema.parse({
      formatVersion: FORMAT_VERSIONS.project,
      name: 'Card',
      // It follows the payload, so two that differ are no conflict of their own.
      save: { volatile: ['/lockDigest'] },
      collections: {
        aliases: { path: '/aliases', noun: 'alias', key: [''], ordered: false },
        labels: { path: '/labels', noun: 'label', key: [''], ordered: false },
        strip: { path: '/strip', noun: 'strip rule', key: [''], ordered: false },
        expectedProblems: {
          path: '/expectedProblems',
          noun: 'expected problem',
          key: ['code', 'subject'],
          ordered: false,
        },
      },
    }),
  })
  return model
}

function titledAvailability(): z.ZodType {
  return z.union(
    Object.entries(AVAILABILITY_TITLES).map(([value, title]) => z.literal(value).meta({ title })),
  )
}
