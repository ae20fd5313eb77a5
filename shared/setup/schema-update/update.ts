import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import type { GameModel } from '../../formats/project/game-model'
import type { StepOf } from '../../formats/project/migrations'
import { JsonDocument } from '../../json/document'
import { parseJson } from '../../json/parse'
import { setField } from '../../json/patch'
import { fromPointer, type Path } from '../../json/pointer'
import { Payload } from '../../payload/payload'
import { saveVersionOf } from '../../payload/version'
import { assertThisGame } from '../../strip/recognize'
import { strip } from '../../strip/strip'
import { surveySamples } from '../infer/samples'
import { stripRulesFor } from '../infer/strip-rules'
import { RenameFollower } from './follow-renames'
import type { RenameQuestion, SchemaChange, SchemaUpdateOptions } from './report'
import { unguardedSuspects } from './unguarded'
import { SchemaUpdater } from './updater'

type Steps = StepOf<'rename'>[]

export interface ProjectTexts {
  schema: string
  settings: string
}

export interface UpdatedSchema {
  texts: ProjectTexts
  changes: SchemaChange[]
  questions: RenameQuestion[]
  absent: string[]
  /** The renames that no migration carries, because the save version stays the same. */
  looseRenames: Steps
  notes: string[]
}

/** Brings a project's schema, and what depends on it, in line with real saves. `presets` help to tell renames. */
export function updateSchema(
  game: GameModel,
  texts: ProjectTexts,
  saves: readonly string[],
  presets: readonly Payload[],
  options: Omit<SchemaUpdateOptions, 'from'>,
): UpdatedSchema {
  const newVersion = laterVersionOf(
    game,
    saves.map((text) => Payload.read(text, game)),
  )
  const survey = surveySamples(saves.map(parseJson), game.ignoreCase)
  const updater = new SchemaUpdater(
    JsonDocument.parse(texts.schema),
    JsonDocument.parse(texts.settings),
    game,
    saves,
    survey,
  )
  const renames = new RenameFollower(updater, presets, options)
  const questions = renames.run()

  const known = updater.read().game
  const isNew = (steps: readonly string[]): boolean => !known.shape.admits(steps, true)
  for (const { holdsEmbeddedJson, steps, pattern } of survey.root.all()) {
    if (holdsEmbeddedJson && isNew(steps)) updater.addSetting(['save', 'embeddedJson'], pattern)
  }
  const suspects = unguardedSuspects(
    known,
    saves.map((text) => strip(text, known).payload),
  )
  for (const rule of stripRulesFor(
    suspects,
    known.settings.strip.map(({ id }) => id),
  )) {
    updater.addSetting(['strip'], rule)
    const kind = rule.optional ? 'an optional strip rule' : 'a strip rule'
    updater.report(
      'strip-rule',
      fromPointer(rule.paths[0] ?? ''),
      `gets ${kind}, "${rule.id}". ${rule.reason?.replace(/\.$/, '')}`,
    )
  }

  updater.addNewFields()
  updater.describeContents()
  if (!options.dryRun) assertNoIdentityInDoubt(updater, questions)
  const doubted = new Set(questions.map(({ path }) => path))
  const absent = updater.absentFields((path) => options.prune === true && !doubted.has(path))
  const notes = [...renames.notes, ...new Set(updater.widenToFit())]
  const kept = options.prune ? [] : absent.filter((path) => !doubted.has(path))
  if (kept.length > 0) notes.push(`Kept in the schema, though not in the saves: ${listOf(kept, 'and', 12)}.`)
  if (newVersion !== undefined) moveToVersion(updater, known, newVersion, renames.steps)
  else completeLastMigration(updater, known, renames.lateSteps)
  return {
    texts: { schema: updater.schema.text, settings: updater.settings.text },
    changes: updater.changes,
    questions,
    absent,
    looseRenames: newVersion === undefined ? renames.steps : [],
    notes,
  }
}

/** A strip rule must neither lose its field to an open question, nor follow it on a guess. */
function assertNoIdentityInDoubt(updater: SchemaUpdater, questions: readonly RenameQuestion[]): void {
  if (questions.length === 0) return
  const { game } = updater.read()
  const patterns = game.settings.strip.flatMap(({ paths }) => paths.map((path) => game.pattern(path)))
  const isStripped = (steps: Path): boolean => patterns.some((pattern) => pattern.covers(steps))
  const open = questions.find(({ path, choices }) => {
    const steps = fromPointer(path)
    return isStripped(steps) && !choices.some((key) => isStripped([...steps.slice(0, -1), key]))
  })
  if (!open) return
  throw new StudioError(
    'refused',
    `${open.question} A strip rule covers it, so answer first, with --rename ${open.path}=NAME or --not-renamed ${open.path}. Nothing was written.`,
  )
}

/** A question may be answered after the update that wrote the migration, which older presets have yet to pass. */
function completeLastMigration(updater: SchemaUpdater, { settings }: GameModel, steps: Steps): void {
  const last = settings.migrations.findIndex(({ to }) => to === settings.save.version?.current)
  for (const step of last < 0 ? [] : steps) updater.addSetting(['migrations', last, 'steps'], step)
}

function laterVersionOf({ settings }: GameModel, payloads: readonly Payload[]): number | undefined {
  payloads.forEach(assertThisGame)
  const current = settings.save.version?.current
  const versions = [...new Set(payloads.flatMap((payload) => saveVersionOf(payload) ?? []))]
  const [version] = versions
  if (current === undefined || version === undefined) return undefined
  if (versions.length > 1) {
    throw new StudioError(
      'refused',
      `The saves have versions ${listOf(versions.map(String))}. Use only the latest.`,
    )
  }
  if (version < current) {
    throw new StudioError(
      'refused',
      `This save has version ${version}, and the schema describes the later version ${current}. If ${version} is right, change save.version.current first, and remove the migrations past it.`,
    )
  }
  return version > current ? version : undefined
}

function moveToVersion(updater: SchemaUpdater, { settings }: GameModel, to: number, steps: Steps): void {
  const { current: from, path } = settings.save.version ?? { current: to, path: '' }
  const isWritten = settings.migrations.some((migration) => migration.to > from)
  updater.editSettings([setField(['save', 'version', 'current'], to)])
  if (!isWritten) updater.addSetting(['migrations'], { from, to, steps })
  const migration = isWritten ? '' : `. A new migration holds the renames: add any other steps, then migrate`
  updater.report('version', fromPointer(path), `goes from ${from} to ${to}${migration}`)
}
