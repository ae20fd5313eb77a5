import { inFile, StudioError } from '#shared/base/errors'
import { parseFormat } from '#shared/formats/format'
import { LATER_KEYS } from '#shared/formats/later-keys'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import { EMPTY_CATALOG } from '#shared/formats/project/catalog'
import { catalogSchema } from '#shared/formats/project/catalog-format'
import { GameModel } from '#shared/formats/project/game-model'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readConsistently } from '../storage/commit'
import { readConfinedText, realPath } from '../storage/files/confined'
import { findUpwards } from '../storage/install'
import { undoKilledCooks } from '../storage/output-lock'
import { limitMatches } from './match-limit'
import { readSchema } from './schema-files'

limitMatches()

export interface Project {
  /** Absolute, with links resolved. */
  root: string
  game: GameModel
  /** The project file as it was read. */
  settingsText: string
}

/** Reads a project's three files, after undoing any interrupted write or cook. It runs none of the project's code. */
export async function openProject(folder: string): Promise<Project> {
  const root = realPath(resolve(folder))
  if (!existsSync(join(root, PROJECT_FILE))) {
    throw new StudioError(
      'no-project',
      `There is no ${PROJECT_FILE} in ${root}. "preset-studio init" creates a project.`,
    )
  }
  await undoKilledCooks(root)
  return readConsistently({ root }, () => readProject(root))
}

/** The project as it is on disk now. It takes no lock, so it also serves inside a commit. */
export function readProject(root: string): Project {
  return projectWith(root, readConfinedText(root, PROJECT_FILE) ?? '')
}

/** The project at `root`, with `settingsText` for its project file. `unwritten` stands in for other files, by path. */
export function projectWith(
  root: string,
  settingsText: string,
  unwritten: Record<string, string> = {},
): Project {
  const read = (file: string): string | undefined =>
    Object.hasOwn(unwritten, file) ? unwritten[file] : readConfinedText(root, file)
  const settings = inFile(PROJECT_FILE, () => parseSettings(settingsText))
  const catalogText = read(settings.catalog)
  const catalog =
    catalogText === undefined
      ? EMPTY_CATALOG
      : inFile(settings.catalog, () => parseFormat(catalogSchema, catalogText, LATER_KEYS.catalog))
  return {
    root,
    settingsText,
    game: new GameModel({ settings, catalog, schema: readSchema(settings.schema, read) }),
  }
}

/** The nearest project at or above `folder`. */
export function findProjectRoot(folder: string): string {
  const root = findUpwards(resolve(folder), PROJECT_FILE)
  if (root) return root
  throw new StudioError(
    'no-project',
    `There is no ${PROJECT_FILE} here or in a folder above. Name a project with --project, or create one with "preset-studio init".`,
  )
}
