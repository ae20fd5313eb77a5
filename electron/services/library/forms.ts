// The form that each preset is written in: the one that it was captured in, or else the project's.

import { inFile, StudioError, unlessFailing } from '#shared/base/errors'
import { writeGvas } from '#shared/formats/gvas/gvas'
import { FORM_FILE } from '#shared/formats/preset/files'
import { describeForm, extraTraits, type SaveForm } from '#shared/formats/project/save-form'
import {
  knowing,
  parseStoredForm,
  storedFormText,
  storedPartOf,
  type StoredForm,
} from '#shared/formats/saves/stored-form'
import type { JsonNode } from '#shared/json/node'
import type { Project } from '../project/project'
import { readConfinedText } from '../storage/files/confined'
import { sha256 } from '../storage/files/hash'
import { PresetFiles } from './preset-files'
import { presetNames } from './read'

/** Reads each form once, so it serves one operation. */
export class Forms {
  private readonly parsed = new Map<string, StoredForm>()
  private readonly projectText: string | undefined
  private library: StoredForm[] | undefined

  constructor(private readonly project: Project) {
    this.projectText = inFile(FORM_FILE, () => readConfinedText(project.root, FORM_FILE))
  }

  /** What set-up and `schema update` have learned from binary saves. */
  get projectForm(): StoredForm | undefined {
    const { projectText } = this
    return projectText === undefined ? undefined : inFile(FORM_FILE, () => this.parse(projectText))
  }

  /** Covers all that `of` reads. Nothing where the project's settings alone decide. */
  hashOf(files: PresetFiles): string | undefined {
    const own = files.bytes(FORM_FILE)
    return (own ?? this.projectText) === undefined
      ? undefined
      : sha256(own ?? '', '\0', this.projectText ?? '')
  }

  of(files: PresetFiles): SaveForm {
    const { projectForm } = this
    const own = this.ownOf(files)
    const stored = own ? knowing(own, [projectForm]) : projectForm
    return { ...this.project.game.settings.save.form, gvas: undefined, ...stored }
  }

  /** With the types of every preset too. It reads the whole library, so it is only for a payload that needs it. */
  widened(form: SaveForm): SaveForm {
    const { project } = this
    const formOf = (name: string): StoredForm | undefined =>
      unlessFailing(() => this.ownOf(new PresetFiles(project, name)))
    this.library ??= [...new Set(presetNames(project).flatMap((name) => formOf(name) ?? []))]
    return knowing(form, this.library)
  }

  /** The form that can write `payload`, if any can: it may have fields that only another preset's save had. */
  fitting(files: PresetFiles, payload: JsonNode): SaveForm {
    const form = this.of(files)
    const lacksType = form.gvas && writeGvas(payload, form.gvas).faults.some((fault) => fault.lacksType)
    return lacksType ? this.widened(form) : form
  }

  /**
   * The text of a preset's form once it has taken values from a save in `form`; nothing if the file stays as it is.
   * Plain JSON says nothing of what the game loads, since it may be a dump or come over the bridge.
   */
  textAfter(files: PresetFiles, form: SaveForm | undefined): string | undefined {
    if (!form || describeForm(storedPartOf(form)).length === 0) return undefined
    const own = this.repairable(files)
    if (!own && !form.gvas && extraTraits(form, this.project.game.settings.save.form).length === 0)
      return undefined
    // Hand edits may use fields that this save leaves out.
    const text = storedFormText(knowing(storedPartOf(form), [own]))
    return own && text === storedFormText(own) ? undefined : text
  }

  ownOf(files: PresetFiles): StoredForm | undefined {
    return files.bytes(FORM_FILE) && files.parse(FORM_FILE, (text) => this.parse(text))
  }

  /** A capture replaces a damaged form, though not one from a newer Preset Studio. */
  private repairable(files: PresetFiles): StoredForm | undefined {
    try {
      return this.ownOf(files)
    } catch (error) {
      if (error instanceof StudioError && error.code === 'unreadable') return undefined
      throw error
    }
  }

  private parse(text: string): StoredForm {
    const form = this.parsed.get(text) ?? parseStoredForm(text)
    this.parsed.set(text, form)
    return form
  }
}
