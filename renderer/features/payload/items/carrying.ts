import {
  computed,
  nextTick,
  provide,
  shallowRef,
  watch,
  type ComputedRef,
  type InjectionKey,
  type Ref,
  type ShallowRef,
} from 'vue'
import { subjectOfPiece, type Board, type Piece, type Spot } from '#shared/views/items/board'
import { moveItem } from '#shared/views/items/item-edits'
import { destinationsOf, planMove } from '#shared/views/items/move-plan'
import { describeSpot } from '#shared/views/items/rack-layout'
import { injectFrom } from '../../../ui/inject'
import { startDrag } from '../drag'
import { useEditing } from '../editing'
import { ARROWS } from '../focus'
import { nextRack, ownSpot, spotUnder, stepFrom } from './aiming'

/** An item on its way from one spot to another, by pointer or by keyboard. */
export interface Carrying {
  piece: ShallowRef<Piece | undefined>
  spot: ShallowRef<Spot | undefined>
  /** What a drop would do. */
  preview: ComputedRef<{ outcome: 'fits' | 'swaps' | 'refused'; words: string } | undefined>
  isByKeyboard: ShallowRef<boolean>
  onPointerDown: (event: PointerEvent, piece: Piece) => void
  onKeyDown: (event: KeyboardEvent, piece: Piece) => void
  cancel: () => void
}

const CARRYING: InjectionKey<Carrying> = Symbol('carrying')

export function provideCarrying(sheet: Readonly<Ref<HTMLElement | null>>): Carrying {
  const { preset, board, perform, remove } = useEditing()
  const piece = shallowRef<Piece>()
  const spot = shallowRef<Spot>()
  const isByKeyboard = shallowRef(false)
  const preview = computed(() => piece.value && spot.value && previewOf(board.value, piece.value, spot.value))

  function cancel(): void {
    piece.value = spot.value = undefined
  }
  watch(board, cancel)

  async function drop(): Promise<void> {
    const gesture = piece.value && spot.value && moveItem(board.value, piece.value, spot.value)
    cancel()
    if (!perform(gesture)) return
    await nextTick()
    sheet.value?.querySelector<HTMLElement>('[data-selected]')?.focus()
  }

  function aim(next: Spot | undefined): void {
    if (next?.rack !== spot.value?.rack || next?.position !== spot.value?.position) spot.value = next
  }

  function onPointerDown(press: PointerEvent, pressed: Piece): void {
    if (preset.isLocked) return
    const { left, top, width, height } = (press.currentTarget as HTMLElement).getBoundingClientRect()
    const grip = {
      x: ((press.clientX - left) / width) * pressed.width,
      y: ((press.clientY - top) / height) * pressed.height,
    }
    startDrag(press, {
      begin() {
        piece.value = pressed
        isByKeyboard.value = false
      },
      move: (under, pointer) => aim(piece.value && spotUnder(board.value, pressed, under, pointer, grip)),
      end: (isDropped) => void (isDropped ? drop() : cancel()),
    })
  }

  function onKeyDown(event: KeyboardEvent, focused: Piece): void {
    const { key } = event
    const arrow = ARROWS[key]
    if (piece.value) {
      if (arrow && spot.value) aim(stepFrom(board.value, focused, spot.value, arrow))
      else if (key === 'Tab') aim(nextRack(board.value, focused, spot.value, event.shiftKey ? -1 : 1))
      else if (key === ' ' || key === 'Enter') void drop()
      else if (key === 'Escape') cancel()
      else return
    } else if (key === ' ' && !preset.isLocked) {
      piece.value = focused
      isByKeyboard.value = true
      aim(ownSpot(focused) ?? destinationsOf(board.value, focused)[0])
    } else if (key === 'Delete' || key === 'Backspace') void remove(subjectOfPiece(focused))
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  const carrying = { piece, spot, preview, isByKeyboard, onPointerDown, onKeyDown, cancel }
  provide(CARRYING, carrying)
  return carrying
}

export function useCarrying(): Carrying {
  return injectFrom(CARRYING, 'an item sheet')
}

function previewOf(board: Board, piece: Piece, spot: Spot): Carrying['preview']['value'] {
  const plan = planMove(board, piece, spot)
  if ('refused' in plan) return { outcome: 'refused', words: plan.refused }
  const [, [other, refuge] = []] = plan.moves
  const words = `${board.nameOf(piece)} to ${describeSpot(board, spot)}.`
  if (!other) return { outcome: 'fits', words }
  return {
    outcome: 'swaps',
    words: `${words} ${board.nameOf(other)} ${refuge ? `goes to ${describeSpot(board, refuge)}` : 'is left without a place'}.`,
  }
}
