import { schemaProblems } from '../../check/schema-problems'
import { SchemaValidator } from '../../check/schema-validator'
import { GameModel } from '../../formats/project/game-model'
import type { StepOf } from '../../formats/project/migrations'
import { projectSchema } from '../../formats/project/settings'
import type { JsonDocument } from '../../json/document'
import { setField, type Patch } from '../../json/patch'
import { ANY } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { setOperation } from '../../json/set'
import { isContainer, type JsonObject, type JsonValue } from '../../json/value'
import { Payload } from '../../payload/payload'
import { locationsIn, placesIn } from '../../schema/places'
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
import { renameInSettings } from './rename-in-settings'
import { findRename } from './renames'
import type { SchemaChange } from './report'
import { widen } from './widen'

/** Each round widens every subschema once, so only a long run of new enum values needs many. */
const MAX_WIDENING_ROUNDS = 200

/** The current schema and settings, and the saves as read with them. */
interface Reading {
  game: GameModel
  payloads: Payload[]
  records: DescribedRecord[]
  locate: (subschema: unknown) => Path
}

/** Edits a schema file and the project file until they describe the saves. Parts that already fit keep their text. */
export class SchemaUpdater {
  readonly changes: SchemaChange[] = []
  readonly renames: StepOf<'rename'>[] = []

  constructor(
    public schema: JsonDocument,
    public settings: JsonDocument,
    private readonly original: GameModel,
    private readonly saves: readonly string[],
    private readonly survey: SampleSurvey,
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

  /** Renames one field at a time, since each rename exposes the fields below it and rules out other candidates. */
  followRenames(mayRename: (path: string, field: string) => boolean): void {
    const { game, records, locate } = this.read()
    for (const record of records) {
      const rename = findRename(record, (field) => mayRename(toPointer([...record.steps, field]), field))
      if (!rename || this.survey.options.isPrivateKey?.(rename.to)) continue
      const { from, to } = rename
      const at = locate(record.schema)
      const required = [record.schema.required].flat().indexOf(from)
      this.editSchema([{ op: 'rename', path: [...at, 'properties', from], key: to }])
      if (required >= 0)
        this.editSchema([{ op: 'replace', path: [...at, 'required', required], json: JSON.stringify(to) }])
      // The subschema may also describe places at which the saves have nothing.
      for (const { steps } of placesIn(game.shape).filter(({ shape }) =>
        shape.schemas.includes(record.schema),
      )) {
        this.settings = renameInSettings(this.settings, [...steps, from], to)
        this.renames.push({ op: 'rename', path: toPointer([...steps, from]), to })
      }
      this.report('renamed', [...record.steps, from], `is now called ${to}`)
      return this.followRenames(mayRename)
    }
  }

  addNewFields(): void {
    const { records, locate } = this.read()
    for (const record of records) {
      const unknownKeys = new Set(unknownKeysOf(record))
      const objects = record.objects.map((object) =>
        Object.fromEntries(Object.entries(object).filter(([key]) => unknownKeys.has(key))),
      )
      const { fields, each } = new Place(objects, this.survey.options)
      const at = locate(record.schema)
      if (fields.size > 0 && !record.schema.properties) this.editSchema([setField([...at, 'properties'], {})])
      for (const [key, field] of fields) {
        this.editSchema([setField([...at, 'properties', key], schemaOf(field))])
        this.report('added', [...record.steps, key], 'is new')
      }
      if (!each) continue
      this.editSchema([setField([...at, 'additionalProperties'], schemaOf(each))])
      this.report('added', [...record.steps, ANY], 'is new: entries keyed by ids')
    }
  }

  describeContents(): void {
    const { game, payloads, locate } = this.read()
    for (const [schema, { steps, values }] of bareContainers(
      game.shape,
      payloads.map(({ view }) => view),
    )) {
      const { type, ...contents } = schemaOf(new Place(values, this.survey.options, steps))
      this.editSchema(
        Object.entries(contents).map(([keyword, detail]) => setField([...locate(schema), keyword], detail)),
      )
      this.report('added', steps, 'now has its contents described')
    }
  }

  /** The fields that the saves do not have, as path patterns. With `prune` they leave the schema. */
  absentFields(prune: boolean): string[] {
    const { records, locate } = this.read()
    return records.flatMap((record) =>
      missingKeysOf(record).map((key) => {
        if (prune) {
          this.editSchema([{ op: 'remove', path: [...locate(record.schema), 'properties', key] }])
          this.report('removed', [...record.steps, key], 'is gone')
        }
        return toPointer([...record.steps, key])
      }),
    )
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
    for (const { error, problem } of faults) {
      const value = error.data as JsonValue
      const infer = (): JsonObject =>
        schemaOf(new Place([value], this.survey.options, [String(problem.path.at(-1))]))
      const mayQuote = !isContainer(value) && !this.survey.secrets.includes(String(value))
      const widening =
        !widened.has(error.parentSchema) && widen(error, locate(error.parentSchema), infer, mayQuote)
      if (!widening) continue
      widened.add(error.parentSchema)
      this.editSchema(widening.patch)
      this.report('widened', game.shape.generalize(fromPointer(error.instancePath)), widening.message)
    }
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

  private editSchema(patch: Patch): void {
    this.schema = this.schema.edit(patch).document
  }
}
