import { StudioError, unlessFailing } from '../../base/errors'
import { listOf, truncate } from '../../base/wording'
import type { StepOf } from '../../formats/project/migrations'
import type { Patch } from '../../json/patch'
import { toPointer, type Path } from '../../json/pointer'
import { isContainer, isObject, type JsonObject } from '../../json/value'
import { applyStep } from '../../operations/migration/steps'
import type { Payload } from '../../payload/payload'
import { pathsOfField } from './record-paths'
import { describedRecords, missingKeysOf, type DescribedRecord } from './records'
import { renameInSettings } from './rename-in-settings'
import { findRenames, fits, valuesOf, type Rename } from './renames'
import type { RenameQuestion, SchemaUpdateOptions } from './report'
import type { Reading, SchemaUpdater } from './updater'

/** Applies the renames that are declared or sure, and asks about the others. */
export class RenameFollower {
  readonly steps: StepOf<'rename'>[] = []
  /** Those of `steps` whose new name an earlier update has already added to the schema. */
  readonly lateSteps: StepOf<'rename'>[] = []
  readonly notes = new Set<string>()
  private readonly followed = new Set<string>()

  /** `presets` show what the fields held before. */
  constructor(
    private readonly updater: SchemaUpdater,
    private presets: readonly Payload[],
    private readonly answers: Pick<SchemaUpdateOptions, 'renamed' | 'notRenamed'>,
  ) {}

  /** Goes one record at a time, since a rename exposes the fields below it and rules out other candidates. */
  run(): RenameQuestion[] {
    for (;;) {
      const questions = this.followNext(this.updater.read())
      if (!questions) continue
      const unused = Object.entries(this.answers.renamed ?? {}).find(([old]) => !this.followed.has(old))
      if (!unused) return questions
      throw new StudioError(
        'usage',
        `${unused[0]} cannot be renamed to ${unused[1]}: the schema has no such field that these saves lack, in an object where they have ${unused[1]}.`,
      )
    }
  }

  /** Gives the open questions once there is nothing left to rename. */
  private followNext(reading: Reading): RenameQuestion[] | undefined {
    const inPresets = this.presets.map(
      ({ view }) => new Map(describedRecords(reading.game.shape, [view]).map((each) => [each.schema, each])),
    )
    const questions: RenameQuestion[] = []
    for (const record of reading.records) {
      const objects = inPresets
        .flatMap((records) => records.get(record.schema) ?? [])
        .map((each) => each.objects)
      const declared = this.declaredIn(record)
      const { sure, doubtful } =
        declared.length > 0
          ? { sure: declared, doubtful: [] }
          : findRenames(record, objects, {
              from: (key) => !namesOf(record, key).some((name) => this.answers.notRenamed?.includes(name)),
              to: (key) => !this.updater.survey.options.isPrivateKey?.(key),
            })
      if (sure.length > 0) return void this.apply(reading, record, sure)
      questions.push(...doubtful.map(({ from, choices }) => this.ask(record, from, choices)))
    }
    return questions
  }

  private declaredIn(record: DescribedRecord): Rename[] {
    const declared = new Map(Object.entries(this.answers.renamed ?? {}))
    const renames = missingKeysOf(record).flatMap((from) => {
      const name = namesOf(record, from).find((each) => declared.has(each))
      const to = declared.get(name ?? '')
      if (name === undefined || to === undefined || valuesOf(record.objects, to).length === 0) return []
      this.followed.add(name)
      return { from, to }
    })
    const twice = renames.find(({ to }, at) => renames.findIndex((other) => other.to === to) < at)
    if (twice) throw new StudioError('usage', `Two fields cannot both be renamed to ${twice.to}.`)
    return renames
  }

  private apply({ game, payloads, locate }: Reading, record: DescribedRecord, sure: readonly Rename[]): void {
    const { updater } = this
    const { schema } = record
    // Renaming a list or an object changes the paths of the rest, which wait for the next round.
    const last = sure.findIndex(({ to }) => valuesOf(record.objects, to).some(isContainer))
    const renames = last < 0 ? sure : sure.slice(0, last + 1)
    const isInSaves = (steps: readonly string[]): boolean =>
      payloads.some((payload) => payload.select(toPointer(steps)).length > 0)
    for (const { from, to } of renames) {
      const followed = renameInSettings(updater.settings, { from, to, schema, root: game.shape, isInSaves })
      updater.settings = followed.settings
      for (const path of followed.stuck)
        this.notes.add(
          `The project's settings keep ${path}, which also names fields that are still called ${from}. Check what uses it.`,
        )
      const steps = pathsOfField(game.shape, schema, from).map((path) => ({
        op: 'rename' as const,
        path,
        to,
      }))
      this.steps.push(...steps)
      if (record.shape.fields.has(to)) this.lateSteps.push(...steps)
      this.presets = this.presets.flatMap(
        (preset) =>
          unlessFailing(() => steps.reduce((at, step) => applyStep(at, step).payload, preset)) ?? [],
      )
      updater.report('renamed', [...record.steps, from], `is now called ${to}`)
    }
    updater.editSchema(renames.flatMap((rename) => renameInSchema(schema, locate(schema), rename)))
  }

  private ask(record: DescribedRecord, from: string, choices: string[]): RenameQuestion {
    const { secrets } = this.updater.survey
    const withSample = (key: string): string => {
      const values = valuesOf(record.objects, key)
      if (!fits(record.shape.field(from), values)) return `${key} (of another type)`
      const [value = ''] = values
      // Text may be identity that no rule covers yet.
      const mayQuote = ['number', 'boolean'].includes(typeof value) && !secrets.includes(String(value))
      return mayQuote ? `${key} (${truncate(String(value))})` : key
    }
    const path = toPointer([...record.steps, from])
    return {
      path,
      question: `${path} is gone. Is it now called ${listOf(choices.map(withSample), 'or')}?`,
      choices,
    }
  }
}

/** The user names a field by its path, or by its name alone. */
function namesOf({ steps }: DescribedRecord, key: string): string[] {
  return [toPointer([...steps, key]), key]
}

/** The old field keeps its title and limits, and so replaces whatever an earlier update inferred for the new one. */
function renameInSchema(schema: JsonObject, at: Path, { from, to }: Rename): Patch {
  const isDescribed = isObject(schema.properties) && Object.hasOwn(schema.properties, to)
  const required = [schema.required].flat()
  const position = required.includes(to) ? -1 : required.indexOf(from)
  return [
    ...(isDescribed ? [{ op: 'remove' as const, path: [...at, 'properties', to] }] : []),
    { op: 'rename', path: [...at, 'properties', from], key: to },
    ...(position < 0
      ? []
      : [{ op: 'replace' as const, path: [...at, 'required', position], json: JSON.stringify(to) }]),
  ]
}
