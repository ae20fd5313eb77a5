import { schemaProblems } from '../../check/schema-problems'
import { SchemaValidator } from '../../check/schema-validator'
import { GameModel } from '../../formats/project/game-model'
import { projectSchema } from '../../formats/project/settings'
import type { JsonDocument } from '../../json/document'
import { setField, type Operation, type Patch } from '../../json/patch'
import { ANY } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { setOperation } from '../../json/set'
import { isContainer, type JsonObject, type JsonValue } from '../../json/value'
import { Payload } from '../../payload/payload'
import { locationsIn } from '../../schema/places'
import type { SampleSurvey } from '../infer/samples'
import { schemaOf } from '../infer/schema'
import { Place } from '../infer/survey'
import {
  bareContainers,
  describedRecords,
  missingKeysOf,
  unknownKeysOf,
  type DescribedRecord,
} from './records'
import type { SchemaChange } from './report'
import { widen } from './widen'

/** Each round widens every subschema once, so only a long run of new enum values needs many. */
const MAX_WIDENING_ROUNDS = 200

/** The current schema and settings, and the saves as read with them. */
export interface Reading {
  game: GameModel
  payloads: Payload[]
  records: DescribedRecord[]
  locate: (subschema: unknown) => Path
}

/** Edits a schema file and the project file until they describe the saves. Parts that already fit keep their text. */
export class SchemaUpdater {
  readonly changes: SchemaChange[] = []

  constructor(
    public schema: JsonDocument,
    public settings: JsonDocument,
    private readonly original: GameModel,
    private readonly saves: readonly string[],
    readonly survey: SampleSurvey,
  ) {}

  read(): Reading {
    const schema = this.schema.root.value
    const settings = projectSchema.parse(this.settings.root.value)
    const game = new GameModel({ ...this.original.definition, schema, settings })
    const payloads = this.saves.map((text) => Payload.read(text, game))
    const locations = locationsIn(schema)
    const records = describedRecords(
      game.shape,
      payloads.map(({ view }) => view),
    )
    return { game, payloads, records, locate: (subschema) => locations.get(subschema) ?? [] }
  }

  addNewFields(): void {
    const { records, locate } = this.read()
    const patch: Operation[] = []
    for (const record of records) {
      const unknownKeys = new Set(unknownKeysOf(record))
      const objects = record.objects.map((object) =>
        Object.fromEntries(Object.entries(object).filter(([key]) => unknownKeys.has(key))),
      )
      const { fields, each } = new Place(objects, this.survey.options)
      const at = locate(record.schema)
      if (fields.size > 0 && !record.schema.properties) patch.push(setField([...at, 'properties'], {}))
      for (const [key, field] of fields) {
        patch.push(setField([...at, 'properties', key], schemaOf(field)))
        this.report('added', [...record.steps, key], 'is new')
      }
      if (!each) continue
      patch.push(setField([...at, 'additionalProperties'], schemaOf(each)))
      this.report('added', [...record.steps, ANY], 'is new: entries keyed by ids')
    }
    this.editSchema(patch)
  }

  describeContents(): void {
    const { game, payloads, locate } = this.read()
    const patch: Operation[] = []
    for (const [schema, { steps, values }] of bareContainers(
      game.shape,
      payloads.map(({ view }) => view),
    )) {
      const { type, ...contents } = schemaOf(new Place(values, this.survey.options, steps))
      patch.push(
        ...Object.entries(contents).map(([keyword, detail]) =>
          setField([...locate(schema), keyword], detail),
        ),
      )
      this.report('added', steps, 'now has its contents described')
    }
    this.editSchema(patch)
  }

  /** The fields that the saves do not have, as path patterns. Those that `prunes` picks leave the schema. */
  absentFields(prunes: (path: string) => boolean): string[] {
    const { records, locate } = this.read()
    const patch: Operation[] = []
    const absent = records.flatMap((record) =>
      missingKeysOf(record).map((key) => {
        const path = toPointer([...record.steps, key])
        if (prunes(path)) {
          patch.push({ op: 'remove', path: [...locate(record.schema), 'properties', key] })
          this.report('removed', [...record.steps, key], 'is gone')
        }
        return path
      }),
    )
    this.editSchema(patch.reverse())
    return absent
  }

  /** Loosens whatever refuses the saves. Returns what is still wrong with them, in words. */
  widenToFit(round = 0): string[] {
    const { game, payloads, locate } = this.read()
    const validator = new SchemaValidator(game.definition.schema)
    const faults = payloads.flatMap((payload) =>
      validator
        .validate(payload.view)
        .flatMap((error) => schemaProblems(payload, [error]).map((problem) => ({ error, problem }))),
    )
    const widened = new Set<unknown>()
    const patch: Operation[] = []
    for (const { error, problem } of faults) {
      const value = error.data as JsonValue
      const infer = (): JsonObject =>
        schemaOf(new Place([value], this.survey.options, [String(problem.path.at(-1))]))
      const mayQuote = !isContainer(value) && !this.survey.secrets.includes(String(value))
      const widening =
        !widened.has(error.parentSchema) && widen(error, locate(error.parentSchema), infer, mayQuote)
      if (!widening) continue
      widened.add(error.parentSchema)
      patch.push(...widening.patch)
      this.report('widened', game.shape.generalize(fromPointer(error.instancePath)), widening.message)
    }
    // The deepest first, since a union that is renamed moves what is inside it.
    this.editSchema(patch.sort((a, b) => b.path.length - a.path.length))
    if (widened.size > 0 && round < MAX_WIDENING_ROUNDS) return this.widenToFit(round + 1)
    return faults.map(
      ({ error }) =>
        `${toPointer(game.shape.generalize(fromPointer(error.instancePath)))} still does not fit the schema.`,
    )
  }

  editSettings(patch: Patch): void {
    this.settings = this.settings.edit(patch).document
  }

  /** Appends to a list of the project file, which need not exist yet. */
  addSetting(list: Path, value: unknown): void {
    this.editSettings([setOperation(this.settings, [...list, '-'], JSON.stringify(value))])
  }

  report(kind: SchemaChange['kind'], steps: Path, message: string): void {
    const path = toPointer(steps)
    this.changes.push({ kind, path, message: `${path || 'The save'} ${message}.` })
  }

  editSchema(patch: Patch): void {
    this.schema = this.schema.edit(patch).document
  }
}
