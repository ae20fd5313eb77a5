import type { PresetEdits } from '#shared/api/library'
import type { Failure } from '#shared/base/errors'
import { spliceBetween } from '#shared/base/splice'
import type { Finding } from '#shared/findings/finding'
import { editCardText, type Card, type CardChanges } from '#shared/formats/preset/card'
import type { StoredPreset } from '#shared/formats/preset/stored'
import type { GameModel } from '#shared/formats/project/game-model'
import type { Patch } from '#shared/json/patch'
import type { Path } from '#shared/json/pointer'
import type { Payload } from '#shared/payload/payload'
import type { DifferenceMark } from '#shared/views/marks'
import {
  computed,
  markRaw,
  onMounted,
  ref,
  shallowRef,
  watch,
  type Component,
  type ComputedRef,
  type InjectionKey,
  type Ref,
  type ShallowRef,
} from 'vue'
import { injectFrom } from '../ui/inject'
import { toast } from '../ui/toasts'
import { EditHistory } from './edit-history'
import { PresetContent, type Edit, type Icon } from './preset-content'

export type PresetTexts = Pick<PresetEdits, 'cardText' | 'payloadText' | 'icon' | 'basesId'>

export interface Conflict {
  disk: StoredPreset
  /** In words, for each clash. */
  clashes: string[]
}

export interface PresetTab {
  id: string
  title: string
  icon?: Component
  order: number
  component: Component
  props?: Record<string, unknown>
  /** It can do without a parsed payload. Other tabs are mounted only while there is one. */
  worksOnText?: boolean
  /** Whether it can show this place in the payload. `reveal` goes to the first tab that can. */
  shows?: (path: Path, preset: OpenPreset) => boolean
}

/** Shared by all presets, so that the active tab stays the same from one to the next. */
export interface TabStrip {
  all: () => readonly PresetTab[]
  active: Ref<string>
}

/** A preset that is being edited. Every view reads and edits this one object; its getters are reactive. */
export class OpenPreset {
  readonly id = Symbol()
  readonly name: string
  /** The files as they were last read or written. */
  readonly saved: ShallowRef<StoredPreset & PresetTexts>
  /** A version on disk that could not be merged with the unsaved edits. */
  readonly conflict = shallowRef<Conflict>()
  /** The latest check, and the texts that it checked. */
  readonly checked = shallowRef<{ findings: readonly Finding[]; of?: PresetTexts }>({ findings: [] })
  /** Where a variant differs from its base. */
  readonly differences = shallowRef<readonly DifferenceMark[]>([])
  readonly revealRequest = shallowRef<{ path: Path; tab: string }>()
  readonly content: PresetContent
  readonly history = new EditHistory<Edit>((edit) => this.content.apply(edit))
  private readonly viewState = new Map<string, Ref<unknown>>()
  private readonly dirty = computed(() => !this.holds(this.saved.value))

  constructor(
    stored: StoredPreset,
    game: GameModel,
    readonly tabs: TabStrip,
  ) {
    this.name = stored.name
    this.saved = shallowRef(stored)
    this.content = new PresetContent(game, stored)
    markRaw(this)
  }

  get game(): GameModel {
    return this.content.game.value
  }

  get cardText(): string {
    return this.content.cardText.value
  }

  /** Absent while the card's text is not a valid card. */
  get card(): Card | undefined {
    return this.content.card.value.value
  }

  get title(): string {
    return this.card?.displayName || this.name
  }

  get payloadText(): string {
    return this.content.payloadText
  }

  /** Absent while the text is not JSON; `syntaxFailure` then says why. */
  get payload(): Payload | undefined {
    return this.content.payload.value.value
  }

  get syntaxFailure(): Failure | undefined {
    return this.content.payload.value.failure
  }

  get texts(): PresetTexts {
    const { icon, basesId } = this.content
    return {
      cardText: this.cardText,
      payloadText: this.payloadText,
      icon: icon.value,
      basesId: basesId.value,
    }
  }

  /** The icon, where it differs from the saved one. */
  get newIcon(): Icon {
    const icon = this.content.icon.value
    return icon === this.saved.value.icon ? undefined : icon
  }

  get findings(): readonly Finding[] {
    return this.checked.value.findings
  }

  get isDirty(): boolean {
    return this.dirty.value
  }

  get isLocked(): boolean {
    return this.card?.locked === true
  }

  holds({ cardText, payloadText, icon, basesId }: PresetTexts): boolean {
    const { content } = this
    return (
      cardText === this.cardText &&
      icon === content.icon.value &&
      basesId === content.basesId.value &&
      payloadText === this.payloadText
    )
  }

  /** Edits in a row with the same `coalesceKey` are one undo step. False if the payload is locked. */
  editPayload(patch: Patch, label: string, coalesceKey?: string): boolean {
    return patch.length === 0 || this.editUnlessLocked({ patch }, label, coalesceKey)
  }

  /** Takes any text, so that half-typed JSON is never lost. False if the payload is locked. */
  setPayloadText(text: string, label = 'Edit JSON', coalesceKey = 'text'): boolean {
    if (text === this.payloadText) return true
    return this.editUnlessLocked({ splice: spliceBetween(this.payloadText, text) }, label, coalesceKey)
  }

  editCard(changes: CardChanges, label = 'Edit card', coalesceKey?: string): void {
    this.replace({ ...this.texts, cardText: editCardText(this.cardText, changes) }, label, coalesceKey)
  }

  /** Call this before the icon changes. An undo needs the old one even after a save has overwritten its file. */
  holdSavedIcon(icon: string | null): void {
    if (this.content.icon.value !== undefined) return
    this.content.icon.value = icon
    this.saved.value = { ...this.saved.value, icon }
  }

  /** `previous` is the icon on disk. */
  setIcon(icon: string | null, previous: string | null): void {
    this.holdSavedIcon(previous)
    const file = icon && (icon.startsWith('data:image/png') ? 'icon.png' : 'icon.jpg')
    this.replace(
      { ...this.texts, icon, cardText: editCardText(this.cardText, { icon: file }) },
      'Change icon',
    )
  }

  /** Replaces everything in one step, lock or no lock. */
  replace({ cardText, payloadText, icon, basesId }: PresetTexts, label: string, coalesceKey?: string): void {
    const edits: Edit[] = []
    if (cardText !== this.cardText) edits.push({ cardText })
    if (icon !== this.content.icon.value) edits.push({ icon })
    if (basesId !== this.content.basesId.value) edits.push({ basesId })
    if (payloadText !== this.payloadText) edits.push({ splice: spliceBetween(this.payloadText, payloadText) })
    if (edits.length > 0) this.history.perform({ label, edits, tab: this.tabs.active.value }, coalesceKey)
  }

  /** The next edit starts a new undo step, whatever its key. */
  endGesture(): void {
    this.history.endGesture()
  }

  undo(): void {
    this.showTab(this.history.undo()?.tab)
  }

  redo(): void {
    this.showTab(this.history.redo()?.tab)
  }

  /** Shows a place in the payload, in the named tab or else the first that can. That tab is told through `onReveal`. */
  reveal(path: Path, tabId?: string): void {
    const usable = this.tabs.all().filter((tab) => tab.worksOnText || this.payload)
    const tab = tabId ?? usable.find((candidate) => candidate.shows?.(path, this))?.id
    if (tab === undefined) return
    this.revealRequest.value = { path, tab }
    this.showTab(tab)
  }

  /** State of a view that outlasts a switch of tabs. It is never saved. */
  remember<Value>(key: string, initial: Value): Ref<Value> {
    if (!this.viewState.has(key)) this.viewState.set(key, ref(initial))
    return this.viewState.get(key) as Ref<Value>
  }

  private showTab(id: string | undefined): void {
    if (id !== undefined) this.tabs.active.value = id
  }

  private editUnlessLocked(edit: Edit, label: string, coalesceKey: string | undefined): boolean {
    if (this.isLocked) toast(`${this.title} is locked. Unlock it to edit its payload.`, { tone: 'warning' })
    else this.history.perform({ label, edits: [edit], tab: this.tabs.active.value }, coalesceKey)
    return !this.isLocked
  }
}

export const OPEN_PRESET: InjectionKey<OpenPreset> = Symbol('open preset')

/** For any component under the preset's pane, which is mounted anew for each preset. */
export function useOpenPreset(): OpenPreset {
  return injectFrom(OPEN_PRESET, 'the open preset')
}

/** For tabs that are mounted only while the payload parses. While they unmount, they keep the last payload that parsed. */
export function usePayload(): ComputedRef<Payload> {
  const preset = useOpenPreset()
  return computed((last) => (preset.payload ?? last) as Payload)
}

/** Lets a tab answer `reveal`, including the request that brought it into view. */
export function onReveal(show: (path: Path) => unknown): void {
  const { revealRequest, tabs } = useOpenPreset()
  const ownTab = tabs.active.value
  function answer(): void {
    const request = revealRequest.value
    if (request?.tab !== ownTab) return
    revealRequest.value = undefined
    show(request.path)
  }
  onMounted(answer)
  watch(revealRequest, answer, { flush: 'post' })
}
