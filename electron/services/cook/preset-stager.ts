import { StudioError, toFailure, unlessFailing } from '#shared/base/errors'
import type { ManifestEntry } from '#shared/formats/cooked'
import { PAYLOAD_FILE } from '#shared/formats/preset/files'
import { nameProblem } from '#shared/formats/preset/name'
import type { PresetSummary } from '#shared/formats/preset/stored'
import type { SaveForm } from '#shared/formats/project/save-form'
import type { PayloadBytes } from '../check/library-check'
import { Forms } from '../library/forms'
import { readIcon } from '../library/icon'
import { PresetFiles } from '../library/preset-files'
import { Cache } from '../project/cache'
import type { Project } from '../project/project'
import { toGameFile } from '../sources/saves/game-file'
import { encodeSave } from '../sources/saves/save-file'
import { sha256 } from '../storage/files/hash'
import { decodeText } from '../storage/files/text'
import { cookPreset, withSaveFile } from './cooked-files'
import type { OutputFolder } from './output-folder'
import type { Release } from './release'

/** Gets each preset's files into the output folder, cooking only those that it does not already hold. */
export class PresetStager {
  private readonly entries: Cache<ManifestEntry> | undefined
  private readonly forms: Forms
  /** Of the payloads as they were checked. */
  private readonly payloadHashes = new Map<string, string>()

  constructor(
    private readonly project: Project,
    private readonly output: OutputFolder,
    private readonly release: Release,
    useCache: boolean,
  ) {
    this.forms = new Forms(project)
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

    const files = new PresetFiles(this.project, name)
    const { converter } = this.project.game.settings.save
    if (converter !== undefined) this.payloadHashes.set(name, sha256(payload.bytes))
    // With a converter the save comes later, from `withConvertedSave`.
    const formHash = converter === undefined ? unlessFailing(() => this.forms.hashOf(files)) : undefined
    const key = this.entries
      ? sha256(JSON.stringify([name, card, payload.hash, formHash]), icon?.bytes ?? '')
      : ''
    const known = this.entries?.get(key)
    if (known && this.isInOutput(known)) return known

    const settings = { ...this.project.game.settings, target: this.release.target }
    const plain = unlessFailing(() => cookPreset(name, card, payload.bytes, icon, settings))
    if (!plain) return undefined
    const { bytes, isOwn } = formHash ? this.binarySave(files, payload) : { bytes: undefined, isOwn: true }
    const cooked = bytes ? withSaveFile(plain, bytes) : plain
    for (const file of cooked.files) this.output.put(file)
    if (isOwn) this.entries?.set(key, cooked.entry)
    return cooked.entry
  }

  /** Never cached, since the converter's program may have changed. */
  async withConvertedSave(entry: ManifestEntry): Promise<ManifestEntry> {
    const files = new PresetFiles(this.project, entry.name)
    if (sha256(files.requiredBytes(PAYLOAD_FILE)) !== this.payloadHashes.get(entry.name))
      throw new StudioError('file-changed', `${entry.name} changed while it was being cooked. Cook again.`)
    const { document } = files.payload()
    // As in `binarySave`, a fixture that its form cannot hold has no save.
    const encoded = unlessFailing(() => encodeSave(document.text, this.forms.fitting(files, document.root)))
    if (!encoded) return entry
    const bytes = await toGameFile(encoded, this.project.game.settings.save).catch((error: unknown) => {
      const failure = toFailure(error)
      throw StudioError.from({
        ...failure,
        message: `${failure.message} Nothing was cooked. It stopped at ${entry.name}.`,
      })
    })
    const cooked = withSaveFile({ entry, files: [] }, bytes)
    for (const file of cooked.files) this.output.put(file)
    return cooked.entry
  }

  finish(): void {
    this.entries?.save(true)
  }

  /**
   * No bytes for a payload that the save cannot hold, which passes the check only as a fixture's expected problem.
   * `isOwn` unless the result rests on other presets' forms, which the cache's key does not cover.
   */
  private binarySave(
    files: PresetFiles,
    payload: PayloadBytes,
  ): { bytes?: Buffer | undefined; isOwn: boolean } {
    const form = unlessFailing(() => this.forms.of(files))
    if (!form?.gvas) return { isOwn: true }
    const encode = (known: SaveForm): Buffer | undefined =>
      unlessFailing(() => encodeSave(decodeText(payload.bytes).text, known))
    const bytes = encode(form)
    return { bytes: bytes ?? encode(this.forms.widened(form)), isOwn: bytes !== undefined }
  }

  private isInOutput({ file, sha256, icon, iconSha256, saveFile, saveSha256 }: ManifestEntry): boolean {
    return (
      this.output.keep(file, sha256) &&
      (!icon || this.output.keep(icon, iconSha256 ?? '')) &&
      (!saveFile || this.output.keep(saveFile, saveSha256 ?? ''))
    )
  }
}
