import { StudioError, toFailure, type Failure } from '#shared/base/errors'
import type { Finding } from '#shared/findings/finding'
import { mistakeAt, withoutPlace } from '#shared/formats/format'
import { newlyIgnored } from '#shared/formats/later-keys'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import { GameModel } from '#shared/formats/project/game-model'
import { followContainerName, newRepeatedName, renameCollection } from '#shared/formats/project/names'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { baseOfSetting } from '#shared/formats/project/relative-paths'
import { JsonDocument } from '#shared/json/document'
import type { Operation } from '#shared/json/patch'
import { fromPointer, startsWith, toPointer, type Path } from '#shared/json/pointer'
import { positionFinder } from '#shared/json/position'
import { setOperation } from '#shared/json/set'
import { valueAt, type JsonValue } from '#shared/json/value'
import { placesIn } from '#shared/schema/places'
import { computed, provide, shallowRef, type InjectionKey } from 'vue'
import { injectFrom } from '../../ui/inject'
import { holdsPath, type Spec } from './spec'

export interface SettingProblem {
  severity: 'error' | 'warning'
  message: string
  path: Path
  line: number
  column: number
}

const NAMES_A_COLLECTION = ['collection', 'sockets', 'in']
const NAMES_A_PRESET = ['defaultPreset', 'order', 'list']
const NAMES_A_TABLE = ['table', 'classTable']

/** The project file while it is edited. Its text is the truth, so that what nobody touches keeps its spelling. */
export class EditedSettings {
  readonly text = shallowRef('')
  /** From the latest preview, for both the project file and the preset. */
  readonly findings = shallowRef<readonly Finding[]>([])
  /** The entries on the way to this place unfold. */
  readonly revealed = shallowRef<Path>([])

  private readonly reading = computed(
    (): { document?: JsonDocument; game?: GameModel; mistake?: Failure } => {
      let document: JsonDocument | undefined
      try {
        document = JsonDocument.parse(this.text.value)
        const game = new GameModel({ ...this.saved.definition, settings: parseSettings(this.text.value) })
        const unfit = newlyIgnored(this.saved.settings, game.settings)
        if (unfit) throw mistakeAt(this.text.value, unfit.at, unfit.problem)
        const repeat = newRepeatedName(this.saved.settings as JsonValue, document.root.value)
        if (!repeat) return { document, game }
        const position = positionFinder(this.text.value)(document.locate(repeat.path).start)
        return { document, game, mistake: { code: 'refused', message: repeat.message, ...position } }
      } catch (error) {
        if (!(error instanceof StudioError)) throw error
        return { document, mistake: toFailure(error) }
      }
    },
  )
  /** Absent while the text is not JSON. */
  readonly value = computed(() => this.reading.value.document?.root.value)
  readonly mistake = computed(() => this.reading.value.mistake)
  /** From the last text that was valid. */
  readonly game = computed((last?: GameModel) => this.reading.value.game ?? last ?? this.saved)
  readonly problems = computed((): SettingProblem[] => {
    const { mistake } = this.reading.value
    if (mistake) {
      const { message, line = 1, column = 1 } = mistake
      return [{ severity: 'error', message, line, column, path: this.pathAt(line, column) }]
    }
    return this.findings.value
      .filter(({ file }) => file === PROJECT_FILE)
      .map((finding) => ({
        ...finding,
        severity: finding.severity === 'error' ? 'error' : 'warning',
        path: fromPointer(finding.path),
      }))
  })
  private readonly paths: string[]

  constructor(
    text: string,
    private readonly saved: GameModel,
    private readonly presetNames: string[] = [],
  ) {
    this.text.value = text
    this.paths = placesIn(saved.shape)
      .map(({ steps }) => toPointer(steps))
      .filter(Boolean)
  }

  at(path: Path): JsonValue | undefined {
    return valueAt(this.value.value, path)
  }

  textAt(path: Path): string | undefined {
    return this.reading.value.document?.at(path)?.text
  }

  /** As they are worded beside their field, which says where they are. */
  problemsUnder(path: Path): SettingProblem[] {
    return this.problems.value
      .filter((problem) => startsWith(problem.path, path))
      .map((problem) => ({ ...problem, message: withoutPlace(problem.message, problem.path) }))
  }

  edit(...patch: Operation[]): void {
    this.text.value = this.reading.value.document?.edit(patch).document.text ?? this.text.value
  }

  /** Sets a place to some JSON, with any groups that are missing on the way; without JSON, removes it. */
  set(path: Path, json: string | undefined): void {
    const { document } = this.reading.value
    if (document && json !== undefined) this.edit(setOperation(document, path, json))
    else if (this.at(path) !== undefined) this.edit({ op: 'remove', path })
  }

  /** Renames an entry of a map. What names a collection follows it. */
  rename(path: Path, key: string): void {
    const isCollection = path.length === 2 && path[0] === 'collections'
    if (isCollection) this.edit(...renameCollection(this.value.value ?? null, String(path[1]), key))
    else this.edit({ op: 'rename', path, key })
  }

  /** Once the text at `path` has been typed over, makes what named it by `old` follow. */
  follow(path: Path, old: JsonValue | undefined): void {
    if (typeof old !== 'string' || path.length !== 3 || path[0] !== 'rules' || path[2] !== 'name') return
    this.edit(...followContainerName(this.value.value ?? null, path.slice(0, -1), old))
  }

  /** Adds to the list at `path`, or under `key` to the map there, and unfolds the new entry. */
  append(path: Path, value: JsonValue, key?: string): void {
    this.revealed.value = [...path, key ?? Object.keys(this.at(path) ?? []).length]
    this.set([...path, key ?? '-'], JSON.stringify(value))
  }

  /** The names that a field of this name can hold. */
  namesFor(field: string): string[] {
    if (NAMES_A_COLLECTION.includes(field)) return Object.keys(this.at(['collections']) ?? {})
    if (NAMES_A_PRESET.includes(field)) return this.presetNames
    if (field === 'container')
      return this.game.value.settings.rules.flatMap(({ name }) => (typeof name === 'string' ? name : []))
    return NAMES_A_TABLE.includes(field) ? Object.keys(this.saved.definition.catalog.tables) : []
  }

  suggestionsAt(path: Path, spec: Spec): string[] {
    if (holdsPath(spec)) return this.paths
    return (
      this.fieldsAt(path) ?? this.namesFor(String(path.filter((step) => typeof step === 'string').at(-1)))
    )
  }

  /** The fields of the save that a setting, or the keys of a map of them, can name. Nothing if it names none. */
  fieldsAt(path: Path): string[] | undefined {
    const base = baseOfSetting(this.value.value ?? null, path)
    if (!base) return undefined
    const prefix = `${toPointer(base)}/`
    return this.paths.filter((each) => each.startsWith(prefix)).map((each) => each.slice(prefix.length))
  }

  /** The deepest value that starts at or before a position. */
  private pathAt(line: number, column: number): Path {
    const { document } = this.reading.value
    const positionOf = positionFinder(this.text.value)
    const descend = (path: Path): Path => {
      const children = document?.at(path)?.members.map(({ key }, index) => [...path, key ?? index]) ?? []
      const before = children.filter((child) => {
        const start = positionOf(document?.locate(child).start ?? 0)
        return start.line < line || (start.line === line && start.column <= column)
      })
      return before.length > 0 ? descend(before.at(-1) ?? []) : path
    }
    return descend([])
  }
}

const EDITED_SETTINGS: InjectionKey<EditedSettings> = Symbol('edited settings')

export function provideEditedSettings(edited: EditedSettings): EditedSettings {
  provide(EDITED_SETTINGS, edited)
  return edited
}

export function useEditedSettings(): EditedSettings {
  return injectFrom(EDITED_SETTINGS, 'the settings dialog')
}
