import { inFile, StudioError } from '#shared/base/errors'
import { CONFLICT_ADVICE, mayHoldConflict, readConflictMarkers } from '#shared/formats/conflict-markers'
import { parseCard, type Card } from '#shared/formats/preset/card'
import { CAPTURE_FILE, CARD_FILE, NO_CAPTURE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import type { FileHashes, StoredPreset } from '#shared/formats/preset/stored'
import { Payload } from '#shared/payload/payload'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Project } from '../project/project'
import { readConfined } from '../storage/files/confined'
import { ignoringErrors } from '../storage/files/disk'
import { hashOrNull } from '../storage/files/hash'
import { decodeText } from '../storage/files/text'

/** Where a preset's files come from, by their name in its folder. */
export interface FileSource {
  read: (file: string) => Buffer | undefined
  /** What messages call the file. */
  describe: (file: string) => string
}

/** The one loader of a preset. Each file is read once, when it is first asked for, and a failure names it. */
export class PresetFiles {
  private readonly loaded = new Map<string, Buffer | undefined>()
  private listing: string[] | undefined

  /** `name` is a folder name: see `resolvePreset`. The default source is that folder. */
  constructor(
    private readonly project: Project,
    readonly name: string,
    private readonly source: FileSource = {
      read: (file) => readConfined(project.root, presetFile(name, file)),
      describe: (file) => presetFile(name, file),
    },
  ) {}

  card(): Card {
    return this.parse(CARD_FILE, parseCard)
  }

  payload(): Payload {
    return this.parse(PAYLOAD_FILE, (text) => Payload.read(text, this.project.game))
  }

  /** Absent where the preset was never captured. */
  capture(): Payload | undefined {
    return this.base(CAPTURE_FILE)
  }

  /** One of `BASE_FILES`, if the preset has it. */
  base(file: string): Payload | undefined {
    const read = (text: string): Payload | undefined =>
      text.trim() === NO_CAPTURE.trim() ? undefined : Payload.read(text, this.project.game)
    return this.bytes(file) && this.parse(file, read)
  }

  /** The card and the payload as text, valid or not. */
  stored(): StoredPreset {
    const [cardText = '', payloadText = ''] = [this.text(CARD_FILE), this.text(PAYLOAD_FILE)]
    return { name: this.name, cardText, payloadText, hashes: this.hashes([CARD_FILE, PAYLOAD_FILE]) }
  }

  /** By default of every file that was read, which is what an edit that was made from them must expect. */
  hashes(files = [...this.loaded.keys()]): FileHashes {
    return Object.fromEntries(files.map((file) => [file, hashOrNull(this.bytes(file))]))
  }

  parse<Value>(file: string, parse: (text: string) => Value): Value {
    const bytes = this.requiredBytes(file)
    return inFile(this.source.describe(file), () => {
      const { text } = decodeText(bytes)
      try {
        return parse(text)
      } catch (error) {
        const line = mayHoldConflict(text) ? readConflictMarkers(text)?.line : undefined
        if (line === undefined) throw error
        throw new StudioError('conflict', `There is an unresolved merge conflict. ${CONFLICT_ADVICE}`, {
          line,
        })
      }
    })
  }

  text(file: string): string | undefined {
    return this.bytes(file) && this.parse(file, (text) => text)
  }

  /** The names in the preset's folder. Once they are known, a file that is missing costs no call to the system. */
  list(): string[] {
    this.listing ??= ignoringErrors(() => readdirSync(join(this.project.root, presetFile(this.name, ''))))
    return this.listing ?? []
  }

  bytes(file: string): Buffer | undefined {
    if (!this.loaded.has(file)) {
      const isMissing = this.listing?.every((name) => name.toLowerCase() !== file.toLowerCase())
      this.loaded.set(file, isMissing ? undefined : this.source.read(file))
    }
    return this.loaded.get(file)
  }

  requiredBytes(file: string): Buffer {
    const bytes = this.bytes(file)
    if (bytes) return bytes
    const described = this.source.describe(file)
    throw new StudioError('unreadable', `${described} is missing.`, { file: described })
  }
}
