import { setImmediate } from 'node:timers/promises'
import { nameCollisions } from '#shared/check/card-problems'
import { defaultPresetProblems, settingsProblems } from '#shared/check/project-problems'
import { toFailure } from '#shared/errors'
import type { Finding, Problem } from '#shared/findings/finding'
import { failureProblem, inPresetFile, locateProblems, type LocatedProblem } from '#shared/findings/locate'
import { JsonDocument } from '#shared/json/document'
import { PAYLOAD_FILE, presetFile, PROJECT_FILE } from '#shared/preset/files'
import type { PresetSummary } from '#shared/preset/stored'
import { openHashed, type HashedFile, type KnownHashes } from '../files/hashed-file'
import { listPresets, missingFile } from '../library/read'
import type { Project } from '../project/project'
import { Cache } from '../storage/cache'
import { readConsistently } from '../storage/commit'
import { CheckPool } from './pool'
import { presetFindings } from './preset-findings'

export interface CheckOptions {
  /** `false` neither reads nor writes the cache. */
  cache?: boolean | undefined
  /** Leaves the calling thread free, as a host with a window must. */
  inBackground?: boolean | undefined
  onProgress?: ((done: number, total: number) => void) | undefined
}

export interface CheckResult {
  /** The presets that were checked, in menu order. */
  checked: string[]
  findings: Finding[]
}

interface Scope {
  /** Folder names; without them, the whole library. */
  names?: readonly string[] | undefined
  /** Whether to judge the project file too. The default is to do so with the whole library. */
  withProject?: boolean | undefined
}

export function checkProject(
  project: Project,
  { names, withProject = !names, ...options }: CheckOptions & Scope = {},
): Promise<CheckResult> {
  return readConsistently(project, async () => {
    const library = listPresets(project)
    const wanted = names && new Set(names)
    const presets = library.filter(({ name }) => !wanted || wanted.has(name))
    const own = withProject
      ? projectFindings(project, [
          ...settingsProblems(project.game),
          ...defaultPresetProblems(project.game, library),
        ])
      : []
    return {
      checked: presets.map(({ name }) => name),
      findings: own.concat(await checkPresets(project, presets, library, options)),
    }
  })
}

export function projectFindings({ settingsText }: Project, problems: readonly Problem[]): Finding[] {
  return inPresetFile('', PROJECT_FILE, locateProblems(JsonDocument.ofValid(settingsText), problems))
}

/** Checks `presets`, whose names must not collide within `library`. `onPayload` sees exactly the bytes that are judged. */
export async function checkPresets(
  project: Project,
  presets: readonly PresetSummary[],
  library: readonly PresetSummary[],
  { onProgress, ...options }: CheckOptions,
  onPayload?: (preset: PresetSummary, payload: HashedFile) => void,
): Promise<Finding[]> {
  const useCache = options.cache !== false
  const cache = useCache ? new Cache<LocatedProblem[]>(project, 'check') : undefined
  const hashes = useCache ? new Cache<string>(project, 'payload-hashes') : undefined
  const pool = new CheckPool(project.game, options.inBackground ?? false)
  const results = new Map<PresetSummary, LocatedProblem[]>()
  const settle = (preset: PresetSummary, problems: LocatedProblem[]): void => {
    results.set(preset, problems)
    onProgress?.(results.size, presets.length)
  }
  let missedBytes = 0
  try {
    for (const [index, preset] of presets.entries()) {
      // Answers from the cache never wait for a thread, and would hold up the window.
      if (options.inBackground) await setImmediate()
      const payload = openPayload(project, preset.name, hashes)
      if ('code' in payload) {
        settle(preset, [payload])
        continue
      }
      onPayload?.(preset, payload)
      const known = cache?.get(payload.hash())
      if (known) {
        settle(preset, known)
        continue
      }
      const bytes = payload.bytes()
      missedBytes += bytes.length
      await pool.submit(bytes, (missedBytes / (index + 1)) * (presets.length - index - 1), (problems) => {
        cache?.set(payload.hash(), problems)
        settle(preset, problems)
      })
    }
    await pool.drain()
  } finally {
    pool.stop()
  }
  for (const kept of [cache, hashes]) kept?.save(presets.length === library.length)
  const collisions = nameCollisions(library)
  return presets.flatMap((preset) =>
    presetFindings(project, preset, {
      payloadProblems: results.get(preset) ?? [],
      collisions: collisions.get(preset.name),
    }),
  )
}

function openPayload(
  { root }: Project,
  name: string,
  hashes: KnownHashes | undefined,
): HashedFile | LocatedProblem {
  const file = presetFile(name, PAYLOAD_FILE)
  try {
    return openHashed(root, file, hashes) ?? failureProblem(toFailure(missingFile(file)))
  } catch (error) {
    return failureProblem(toFailure(error))
  }
}
