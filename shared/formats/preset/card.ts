import { z } from 'zod'
import { unlessFailing } from '../../base/errors'
import { JsonDocument } from '../../json/document'
import { asNewFile } from '../../json/layout'
import { setField, type Patch } from '../../json/patch'
import { FORMAT_VERSIONS, parseFormat } from '../format'
import { LATER_KEYS, sparingIgnored } from '../later-keys'
import { AVAILABILITIES } from './availability'
import { withFieldValues, type Fields } from './fields'
import { translationSchema, withSourcesKept, withTranslations, type TranslatedText } from './translations'

const expectedProblemSchema = z.looseObject({
  code: z.string(),
  subject: z.string().optional().describe('Where the finding is; without it, anywhere.'),
  count: z.int().min(1).optional().describe('How many such findings are expected. The default is 1.'),
})

/** Something that a fixture's round trip through the game is meant to do. */
const expectedDifferenceSchema = z.looseObject({
  kind: z
    .enum(['added', 'removed', 'changed', 'rejected'])
    .optional()
    .describe('Without it, any change. "rejected" means that the game refuses to load the preset.'),
  subject: z
    .string()
    .optional()
    .describe('Where the difference is, or what it is inside; without it, anywhere.'),
  note: z.string().optional().describe('The difference in words, for people.'),
})

export type ExpectedDifference = z.infer<typeof expectedDifferenceSchema>

export const cardSchema = z
  .looseObject({
    formatVersion: z.literal(FORMAT_VERSIONS.card),
    displayName: z.string(),
    description: z.string().optional(),
    icon: z.string().optional().describe("A PNG or JPEG file in the preset's folder."),
    classTag: z.string().optional(),
    availability: z.enum(AVAILABILITIES),
    order: z.number().optional().describe('Position in the menu, lowest first.'),
    aliases: z.array(z.string()).optional().describe('Other names that load this preset.'),
    translations: z
      .record(z.string(), translationSchema)
      .optional()
      .describe("By locale. Those of the project's `locales` are cooked."),
    fields: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("Values of the project's `cardFields`, which are cooked."),
    labels: z.array(z.string()).optional().describe('For sorting the library. Never cooked.'),
    notes: z.string().optional().describe('Never cooked.'),
    basedOn: z.string().optional().describe('The preset that this one is a variant of. Never cooked.'),
    varied: z
      .array(z.string())
      .optional()
      .describe('The paths that a matrix set, which an update leaves alone.'),
    baseDeleted: z
      .string()
      .optional()
      .describe("The base's id in the trash, while it is there. The studio writes it."),
    locked: z.boolean().optional().describe('Refuses every change to the payload.'),
    lockDigest: z
      .string()
      .optional()
      .describe("Of the payload's values when it was locked. The studio writes it, and check compares it."),
    strip: z
      .array(z.string())
      .optional()
      .describe('The optional strip rules that captures of this preset apply.'),
    expectedProblems: z.array(expectedProblemSchema).optional(),
    expectedDifferences: z
      .array(expectedDifferenceSchema)
      .optional()
      .describe('What verify should find that the game does to this preset.'),
  })
  .meta({ title: 'Preset Studio card (preset.json)' })

export type Card = z.infer<typeof cardSchema>
export type ExpectedProblem = z.infer<typeof expectedProblemSchema>

type CardField = Exclude<keyof typeof cardSchema.shape, 'formatVersion'>
/** New values for some of a card's fields; `null` removes one. */
export type CardChanges = { [Field in CardField]?: Card[Field] | null }

/** Ends a card's tie to its base. */
export const UNLINKED: CardChanges = { basedOn: null, baseDeleted: null, varied: null }

export function parseCard(text: string): Card {
  return parseFormat(cardSchema, text, LATER_KEYS.card)
}

export function newCardText(displayName: string): string {
  const card: Card = { formatVersion: FORMAT_VERSIONS.card, displayName, availability: 'DevOnly' }
  return asNewFile(JSON.stringify(card))
}

/** The patch for those of `changes` that make a difference. */
function cardPatch(card: JsonDocument, changes: CardChanges): Patch {
  return Object.entries(changes).flatMap(([field, value]): Patch => {
    const current = card.at([field])
    if (value === undefined) return []
    if (value === null) return current ? [{ op: 'remove', path: [field] }] : []
    return JSON.stringify(current?.value) === JSON.stringify(value) ? [] : [setField([field], value)]
  })
}

export function editCardText(text: string, changes: CardChanges): string {
  const card = JsonDocument.parse(text)
  const readable = unlessFailing(() => parseCard(text))
  const translations =
    changes.translations === undefined && readable ? withSourcesKept(readable, changes) : changes.translations
  const edits = sparingIgnored("The card's", readable ?? {}, { ...changes, translations })
  return card.edit(cardPatch(card, edits)).document.text
}

/** An edit that any number of cards can take. Lists are edited by their words, so that each card keeps its others. */
export interface CardEdit {
  set?: CardChanges | undefined
  addLabels?: string[] | undefined
  removeLabels?: string[] | undefined
  removeAliases?: string[] | undefined
  translate?: TranslatedText[] | undefined
  /** `null` removes one. */
  setFields?: Fields | undefined
}

export function changesFor(
  card: Card,
  { set, addLabels, removeLabels, removeAliases, translate, setFields }: CardEdit,
): CardChanges {
  return {
    labels: editedList(card.labels, addLabels, removeLabels),
    aliases: editedList(card.aliases, undefined, removeAliases),
    translations: translate && withTranslations(card, translate),
    fields: setFields && withFieldValues(card.fields, setFields),
    ...set,
  }
}

function editedList(current: string[] = [], add?: string[], remove?: string[]): string[] | null | undefined {
  if (!add && !remove) return undefined
  const list = [...new Set([...current, ...(add ?? [])])].filter(
    (word) => !remove?.some((gone) => gone.toLowerCase() === word.toLowerCase()),
  )
  return list.length > 0 ? list : null
}
