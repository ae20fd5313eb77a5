import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ignoringErrors, replaceFile } from '../storage/files/disk'
import { sha256 } from '../storage/files/hash'
import { BUNDLES_FOLDER, toolVersion } from '../storage/install'
import { statePath, writableStatePath } from '../storage/state-folder'
import type { Project } from './project'

/**
 * Results kept between runs, each under a key that covers all of its inputs but the project's files and the tool.
 * The file is a checksum and a line of JSON. The checksum covers that line, the project's files and the tool's code.
 * A cache that cannot be read or written, as in a read-only checkout, only makes the run slower.
 */
export class Cache<Value> {
  private readonly known: Map<string, Value>
  private readonly used = new Set<string>()
  private readonly file: string
  private readonly fingerprint: string
  private hasNews = false

  constructor(
    private readonly project: Project,
    name: string,
  ) {
    this.file = `cache/${name}`
    this.fingerprint = sha256(toolFingerprint(), JSON.stringify(project.game.definition))
    const stored = ignoringErrors(() => readFileSync(statePath(project.root, this.file), 'utf8'))
    const [checksum, json = ''] = stored?.split('\n') ?? []
    this.known = new Map(
      checksum === sha256(this.fingerprint, json) ? (JSON.parse(json) as [string, Value][]) : [],
    )
  }

  get(key: string): Value | undefined {
    this.used.add(key)
    return this.known.get(key)
  }

  set(key: string, value: Value): void {
    this.used.add(key)
    this.known.set(key, value)
    this.hasNews = true
  }

  /** After a run over the whole library, whatever it did not ask for is stale. */
  save(wasWholeLibrary: boolean): void {
    if (!this.hasNews) return
    const json = JSON.stringify([...this.known].filter(([key]) => !wasWholeLibrary || this.used.has(key)))
    ignoringErrors(() =>
      replaceFile(
        writableStatePath(this.project.root, this.file),
        `${sha256(this.fingerprint, json)}\n${json}`,
      ),
    )
  }
}

let knownToolFingerprint: string | undefined

/** The version alone would not tell two builds of a checkout apart. The other bundles repeat the services' code. */
function toolFingerprint(): string {
  const bundles = (): Buffer[] =>
    readdirSync(BUNDLES_FOLDER)
      .filter((file) => /^(services|worker)/.test(file))
      .sort()
      .map((file) => readFileSync(join(BUNDLES_FOLDER, file)))
  return (knownToolFingerprint ??= sha256(toolVersion(), ...bundles()))
}
