import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import type { GameModel } from '../../formats/project/game-model'
import type { StepOf } from '../../formats/project/migrations'
import { JsonDocument } from '../../json/document'
import { parseJson } from '../../json/parse'
import { setField } from '../../json/patch'
import { fromPointer } from '../../json/pointer'
import { Payload } from '../../payload/payload'
import { saveVersionOf } from '../../payload/version'
import { assertThisGame } from '../../strip/recognize'
import { strip } from '../../strip/strip'
import { surveySamples } from '../infer/samples'
import { stripRulesFor } from '../infer/strip-rules'
import type { SchemaChange, SchemaUpdateOptions } from './report'
import { unguardedSuspects } from './unguarded'
import { SchemaUpdater } from './updater'

export interface ProjectTexts {
  schema: string
  settings: string
}

export interface UpdatedSchema {
  texts: ProjectTexts
  changes: SchemaChange[]
  /** The renames that no migration carries, because the save version stays the same. */
  looseRenames: StepOf<'rename'>[]
  notes: string[]
}

/** Brings a project's schema, and what depends on it, in line with real saves. */
export function updateSchema(
  game: GameModel,
  texts: ProjectTexts,
  saves: readonly string[],
  { notRenamed = [], prune = false }: Pick<SchemaUpdateOptions, 'notRenamed' | 'prune'>,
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
  updater.followRenames((path, field) => !notRenamed.includes(path) && !notRenamed.includes(field))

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
  const absent = updater.absentFields(prune)
  const notes = [...new Set(updater.widenToFit())]
  if (absent.length > 0 && !prune)
    notes.push(`Kept in the schema, though not in the saves: ${listOf(absent, 'and', 12)}.`)
  if (newVersion !== undefined) moveToVersion(updater, known, newVersion)
  return {
    texts: { schema: updater.schema.text, settings: updater.settings.text },
    changes: updater.changes,
    looseRenames: newVersion === undefined ? updater.renames : [],
    notes,
  }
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

function moveToVersion(updater: SchemaUpdater, { settings }: GameModel, to: number): void {
  const { current: from, path } = settings.save.version ?? { current: to, path: '' }
  const isWritten = settings.migrations.some((migration) => migration.to > from)
  updater.editSettings([setField(['save', 'version', 'current'], to)])
  if (!isWritten) updater.addSetting(['migrations'], { from, to, steps: updater.renames })
  const migration = isWritten ? '' : `. A new migration holds the renames: add any other steps, then migrate`
  updater.report('version', fromPointer(path), `goes from ${from} to ${to}${migration}`)
}
