import { StudioError } from '../../base/errors'
import type { JsonNode } from '../../json/node'
import { pathOf } from '../../json/pattern'
import type { Payload } from '../../payload/payload'
import { saveVersionOf } from '../../payload/version'
import type { MigrationChange } from './report'
import { applyStep, describeStep } from './steps'

export interface Migrated {
  payload: Payload
  changes: MigrationChange[]
}

/**
 * Upgrades a save to the project's current version; one that is current, or states no version, comes back
 * as it is. `written` is the project file's own list of migrations.
 */
export function migrate(payload: Payload, written?: JsonNode): Migrated {
  const { migrations, save } = payload.game.settings
  const version = saveVersionOf(payload)
  if (!save.version || version === undefined || version === save.version.current)
    return { payload, changes: [] }
  const { current, path } = save.version
  if (version > current) {
    throw new StudioError(
      'unsupported-version',
      `Save version ${version} is newer than the project's, ${current}.`,
    )
  }
  const chain = migrations.filter(({ from, to }) => from >= version && to <= current)
  if (chain[0]?.from !== version || chain.at(-1)?.to !== current) {
    const reached = chain[0]?.from === version ? chain.at(-1)?.to : version
    throw new StudioError('refused', `The project has no migration from save version ${reached}.`)
  }

  const changes: MigrationChange[] = []
  let migrated = payload
  for (const migration of chain) {
    for (const [index, step] of migration.steps.entries()) {
      const result = applyStep(migrated, step, written?.at([migrations.indexOf(migration), 'steps', index]))
      if (result.count > 0)
        changes.push({ version: migration.to, step: describeStep(step), count: result.count })
      migrated = result.payload
    }
  }
  const versionEdits = migrated.select(path).map((stated) => ({
    op: 'replace' as const,
    path: pathOf(stated),
    json: JSON.stringify(typeof stated.value === 'string' ? String(current) : current),
  }))
  return { payload: migrated.edit(versionEdits).payload, changes }
}
