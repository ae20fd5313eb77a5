import { StudioError, toFailure, type Failure } from '#shared/base/errors'
import { applySplice, type Splice } from '#shared/base/splice'
import { parseCard } from '#shared/formats/preset/card'
import type { StoredPreset } from '#shared/formats/preset/stored'
import type { GameModel } from '#shared/formats/project/game-model'
import type { Patch } from '#shared/json/patch'
import { Payload } from '#shared/payload/payload'
import { computed, shallowRef, type ShallowRef } from 'vue'

/** A data URL; `null` for none; `undefined` for whatever is on disk. */
export type Icon = string | null | undefined

export type Edit =
  | { patch: Patch }
  | { splice: Splice }
  | { cardText: string }
  | { icon: Icon }
  | { basesId: string | undefined }

type Parsed<Value> = { value: Value; failure?: never } | { value?: never; failure: Failure }

function attempt<Value>(parse: () => Value): Parsed<Value> {
  try {
    return { value: parse() }
  } catch (error) {
    return { failure: toFailure(error) }
  }
}

/** What a preset holds right now. The text is the truth, valid or not, and is parsed only when it is asked for. */
export class PresetContent {
  readonly game: ShallowRef<GameModel>
  readonly cardText = shallowRef('')
  /** A `Payload` after a patch, which spares parsing it again; text after typing. */
  readonly source = shallowRef<Payload | string>('')
  readonly icon = shallowRef<Icon>()
  /** Names the merge bases that go with this payload, so that undo and redo move them too. */
  readonly basesId = shallowRef<string>()

  readonly card = computed(() => attempt(() => parseCard(this.cardText.value)))
  readonly payload = computed(() => {
    const source = this.source.value
    const game = this.game.value
    const isCurrent = typeof source !== 'string' && source.game === game
    return attempt(() => (isCurrent ? source : Payload.read(this.payloadText, game)))
  })

  constructor(game: GameModel, { cardText, payloadText, basesId }: StoredPreset) {
    this.game = shallowRef(game)
    this.cardText.value = cardText
    this.source.value = payloadText
    this.basesId.value = basesId
  }

  get payloadText(): string {
    const source = this.source.value
    return typeof source === 'string' ? source : source.text
  }

  /** Returns the inverse. */
  apply(edit: Edit): Edit {
    if ('patch' in edit) {
      const { value, failure } = this.payload.value
      if (!value) throw StudioError.from(failure)
      const { payload, inverse } = value.edit(edit.patch)
      this.source.value = payload
      return { patch: inverse }
    }
    if ('splice' in edit) {
      const { text, inverse } = applySplice(this.payloadText, edit.splice)
      this.source.value = text
      return { splice: inverse }
    }
    if ('cardText' in edit) {
      const inverse = { cardText: this.cardText.value }
      this.cardText.value = edit.cardText
      return inverse
    }
    if ('basesId' in edit) {
      const inverse = { basesId: this.basesId.value }
      this.basesId.value = edit.basesId
      return inverse
    }
    const inverse = { icon: this.icon.value }
    this.icon.value = edit.icon
    return inverse
  }
}
