import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { LocatedProblem } from '#shared/findings/locate'
import { quietly, readIfPresent, replaceFile } from '../files/disk'
import { sha256 } from '../files/hash'
import { BUNDLES_FOLDER, toolVersion } from '../install'
import type { Project } from '../project/project'
import { statePath, writableStatePath } from '../storage/state-folder'

const CACHE_FILE = 'cache/check'

/**
 * Problems by the hash of a payload's bytes; never by size or date, which an edit can leave alone.
 * The file is a seal and a line of JSON. The seal covers that line, the project's files and the tool's own code.
 * A cache that cannot be read or written, as in a read-only checkout, only makes the run slower.
 */
export class CheckCache {
  private readonly known: Map<string, LocatedProblem[]>
  private readonly used = new Set<string>()
  private readonly fingerprint: string
  private hasNews = false

  constructor(private readonly project: Project) {
    this.fingerprint = sha256(toolFingerprint(), JSON.stringify(project.game.definition))
    const [seal, json = ''] =
      quietly(() => readIfPresent(statePath(project.root, CACHE_FILE))?.toString().split('\n')) ?? []
    this.known = new Map(
      seal === sha256(this.fingerprint, json) ? (JSON.parse(json) as [string, LocatedProblem[]][]) : [],
    )
  }

  get(hash: string): LocatedProblem[] | undefined {
    this.used.add(hash)
    return this.known.get(hash)
  }

  set(hash: string, problems: LocatedProblem[]): void {
    this.known.set(hash, problems)
    this.hasNews = true
  }

  /** After a run over the whole library, whatever it did not ask for is stale. */
  save(wasWholeLibrary: boolean): void {
    if (!this.hasNews) return
    const json = JSON.stringify([...this.known].filter(([hash]) => !wasWholeLibrary || this.used.has(hash)))
    quietly(() =>
      replaceFile(
        writableStatePath(this.project.root, CACHE_FILE),
        `${sha256(this.fingerprint, json)}\n${json}`,
      ),
    )
  }
}

let knownToolFingerprint: string | undefined

/** The version alone would not tell two builds of a checkout apart. */
function toolFingerprint(): string {
  const bundles = (): Buffer[] =>
    readdirSync(BUNDLES_FOLDER)
      .sort()
      .map((file) => readFileSync(join(BUNDLES_FOLDER, file)))
  return (knownToolFingerprint ??= sha256(toolVersion(), ...bundles()))
}
