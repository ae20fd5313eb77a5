import { messageOf, StudioError } from '#shared/base/errors'
import { MANIFEST_FILE, manifestSchema, type Manifest } from '#shared/formats/cooked'
import { parseFormat } from '#shared/formats/format'
import { nameKey } from '#shared/formats/preset/name'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readConfined, readConfinedText } from '../storage/files/confined'
import { isReadOnly, unlessMissing } from '../storage/files/disk'
import { hashOrNull, sha256 } from '../storage/files/hash'
import type { Transaction } from '../storage/transaction'
import type { CookedFile } from './cooked-files'

/** A cook's output folder, in which only the files that our own manifest lists may be replaced or removed. */
export class OutputFolder {
  readonly previous: Manifest | undefined
  readonly written: string[] = []
  private readonly stale: Set<string>
  private readonly owned: Set<string>
  private readonly present: Set<string>

  /** Without a transaction nothing is written, and `written` is what would be. */
  constructor(
    private readonly root: string,

    private readonly transaction?: Transaction,
  ) {
    this.previous = readManifest(root)
    const listed =
      this.previous?.presets.flatMap(({ file, icon, saveFile }) =>
        [file, icon ?? [], saveFile ?? []].flat(),
      ) ?? []
    this.stale = new Set(listed)
    this.owned = new Set([MANIFEST_FILE, ...listed].map((file) => file.toLowerCase()))
    this.present = new Set(unlessMissing(() => readdirSync(root)))
  }

  get removed(): string[] {
    return [...this.stale].filter((file) => this.present.has(file))
  }

  /** Files that are named after one of these presets and that a cook would not remove, such as an engine's `.meta`. */
  leftoversOf(names: readonly string[]): string[] {
    const keys = new Set(names.map(nameKey))
    return [...this.present].filter(
      (file) =>
        /^preset_/i.test(file) &&
        keys.has(nameKey(file.replace(/\..*/, ''))) &&
        !this.owned.has(file.toLowerCase()),
    )
  }

  /** Keeps a file if the folder has it with this very content, and says whether it does. */
  keep(file: string, hash: string): boolean {
    this.stale.delete(file)
    return this.present.has(file) && hashOrNull(readConfined(this.root, file, Infinity)) === hash
  }

  /** Stages a file, unless it can be kept. */
  put({ file, bytes, hash }: CookedFile): void {
    if (this.keep(file, hash)) return
    const path = join(this.root, file)
    if (!this.owned.has(file.toLowerCase()) && existsSync(path)) {
      throw new StudioError(
        'refused',
        `${path} is in the way, and no manifest of ours lists it. Move it, or cook to another folder.`,
      )
    }
    this.assertWritable(file)
    this.transaction?.write(file, bytes, { flush: false, hash })
    this.written.push(file)
  }

  /** The manifest goes in last, so a reader that checks its hashes never takes a mixture for a release. */
  publish(manifest: Manifest): void {
    const text = `${JSON.stringify(manifest, null, 2)}\n`
    const bytes = Buffer.from(text)
    // Version control may have given it other line ends, which is no change.
    if (!this.keep(MANIFEST_FILE, sha256(text.replaceAll('\n', '\r\n'))))
      this.put({ file: MANIFEST_FILE, bytes, hash: sha256(bytes) })
    for (const file of this.removed) {
      this.assertWritable(file)
      this.transaction?.remove(file)
    }
    this.transaction?.apply()
  }

  private assertWritable(file: string): void {
    const path = join(this.root, file)
    if (this.present.has(file) && isReadOnly(path))
      throw new StudioError('read-only', `${path} is read-only. Check it out of version control first.`)
  }
}

function readManifest(root: string): Manifest | undefined {
  try {
    const text = readConfinedText(root, MANIFEST_FILE)
    return text === undefined ? undefined : parseFormat(manifestSchema, text)
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    const code = error.code === 'unsupported-version' ? error.code : 'refused'
    throw new StudioError(
      code,
      `${join(root, MANIFEST_FILE)} is not a manifest that this tool can replace: ${messageOf(error)} Move it, or cook to another folder.`,
    )
  }
}
