import { inFile, StudioError } from '#shared/base/errors'
import {
  COOKED_ENDINGS,
  MANIFEST_FILE,
  manifestSchema,
  type Manifest,
  type ManifestEntry,
} from '#shared/formats/cooked'
import { parseFormat } from '#shared/formats/format'
import { isListed, type Availability, type Target } from '#shared/formats/preset/availability'
import { localize } from '#shared/formats/preset/locale'
import { findByName } from '#shared/formats/preset/name'
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { readIfPresent } from './files'
import type { Preset } from './providers/preset'

export type BuildKind = Target

/** What a character-select screen shows of a preset. */
export interface MenuCard {
  name: string
  aliases: string[]
  displayName: string
  description: string
  classTag: string
  availability: Availability
  /** By locale. `listed` and `find` pick from these. */
  translations?: Record<string, { displayName?: string; description?: string }>
  /** The project's own card fields. */
  fields?: Record<string, string | number | boolean>
}

/** The output of `preset-studio cook`. Every file is checked against the manifest as it is read. */
export class CookedLibrary {
  private constructor(
    private readonly folder: string,
    private readonly manifest: Manifest,
  ) {}

  static async open(folder: string): Promise<CookedLibrary> {
    const file = join(folder, MANIFEST_FILE)
    const text = (await readCooked(file)).toString()
    return new CookedLibrary(
      folder,
      inFile(file, () => parseFormat(manifestSchema, text)),
    )
  }

  get game(): string {
    return this.manifest.game
  }

  /** The named build that was cooked, if any. */
  get build(): string | undefined {
    return this.manifest.build
  }

  /** Every preset in menu order, listed or not. */
  get presets(): readonly MenuCard[] {
    return this.manifest.presets
  }

  /**
   * What the menu shows. The default build kind is the target that the folder was cooked for.
   * With a locale such as `pt-BR`, each text is in that language, or else in `pt`, or else as it was written.
   */
  listed(buildKind: BuildKind = this.manifest.target, locale?: string): MenuCard[] {
    return this.presets
      .filter(({ availability }) => isListed(availability, buildKind))
      .map((card) => localize(card, locale))
  }

  /** By name or alias, in any case, with or without `Preset_`, and whatever its availability. */
  find(name: string, locale?: string): MenuCard | undefined {
    const card = findByName(this.presets, name)
    return card && localize(card, locale)
  }

  async load(name: string): Promise<Preset> {
    const entry = this.entryOf(name)
    const bytes = await this.readChecked(entry.file, entry.sha256)
    const end = entry.payloadOffset + entry.payloadLength
    if (!COOKED_ENDINGS.some((ending) => bytes.subarray(end).equals(Buffer.from(ending))))
      throw new StudioError(
        'unreadable',
        `${join(this.folder, entry.file)} does not have the length that ${MANIFEST_FILE} gives it. Cook again.`,
      )
    return { name: entry.name, save: bytes.toString('utf8', entry.payloadOffset, end) }
  }

  async loadDefault(): Promise<Preset | undefined> {
    const { defaultPreset } = this.manifest
    return defaultPreset ? this.load(defaultPreset) : undefined
  }

  /** The bytes of a PNG or JPEG file. */
  async loadIcon(name: string): Promise<Uint8Array | undefined> {
    const { icon, iconSha256 } = this.entryOf(name)
    return icon ? this.readChecked(icon, iconSha256) : undefined
  }

  /** The preset in the game's own binary form, if it was captured in one. */
  async loadSaveFile(name: string): Promise<Uint8Array | undefined> {
    const { saveFile, saveSha256 } = this.entryOf(name)
    return saveFile ? this.readChecked(saveFile, saveSha256) : undefined
  }

  private entryOf(name: string): ManifestEntry {
    const entry = findByName(this.manifest.presets, name)
    if (!entry) throw new StudioError('no-preset', `No cooked preset is called "${name}".`)
    return entry
  }

  private async readChecked(name: string, sha256: string | null | undefined): Promise<Buffer> {
    const file = join(this.folder, name)
    const bytes = await readCooked(file)
    if (sha256 === undefined || sha256 === null) return bytes
    if (createHash('sha256').update(bytes).digest('hex') === sha256) return bytes
    throw new StudioError(
      'unreadable',
      `${file} does not match its hash in ${MANIFEST_FILE}. Cook again, and keep version control from changing its line ends.`,
    )
  }
}

async function readCooked(file: string): Promise<Buffer> {
  const bytes = await readIfPresent(file)
  if (!bytes)
    throw new StudioError('no-file', `${file} is missing. "preset-studio cook --out DIR" writes it.`)
  return bytes
}
