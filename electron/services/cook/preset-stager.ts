import { unlessFailing } from '#shared/base/errors'
import type { ManifestEntry } from '#shared/formats/cooked'
import { nameProblem } from '#shared/formats/preset/name'
import type { PresetSummary } from '#shared/formats/preset/stored'
import type { PayloadBytes } from '../check/library-check'
import { readIcon } from '../library/icon'
import { Cache } from '../project/cache'
import type { Project } from '../project/project'
import { sha256 } from '../storage/files/hash'
import { cookPreset } from './cooked-files'
import type { OutputFolder } from './output-folder'
import type { Release } from './release'

/** Gets each preset's files into the output folder, cooking only those that it does not already hold. */
export class PresetStager {
  private readonly entries: Cache<ManifestEntry> | undefined

  constructor(
    private readonly project: Project,
    private readonly output: OutputFolder,
    private readonly release: Release,
    useCache: boolean,
  ) {
    // One for each build and target, so that they do not evict each other. A build's name may not suit a file.
    const audience = sha256(JSON.stringify([release.build?.name, release.target])).slice(0, 12)
    this.entries = useCache ? new Cache(project, `cook-${audience}`) : undefined
  }

  /** Nothing for a preset that cannot be cooked. Its error findings say why. */
  stage({ name, card }: PresetSummary, payload: PayloadBytes): ManifestEntry | undefined {
    if (!card || nameProblem(name)) return undefined
    const { icon: iconFile } = card
    const icon = iconFile ? unlessFailing(() => readIcon(this.project, name, iconFile)) : undefined
    if (iconFile && !icon) return undefined

    const key = this.entries ? sha256(JSON.stringify([name, card, payload.hash]), icon?.bytes ?? '') : ''
    const known = this.entries?.get(key)
    if (known && this.isInOutput(known)) return known

    const settings = { ...this.project.game.settings, target: this.release.target }
    const cooked = unlessFailing(() => cookPreset(name, card, payload.bytes, icon, settings))
    if (!cooked) return undefined
    for (const file of cooked.files) this.output.put(file)
    this.entries?.set(key, cooked.entry)
    return cooked.entry
  }

  finish(): void {
    this.entries?.save(true)
  }

  private isInOutput({ file, sha256, icon, iconSha256 }: ManifestEntry): boolean {
    return this.output.keep(file, sha256) && (!icon || this.output.keep(icon, iconSha256 ?? ''))
  }
}
