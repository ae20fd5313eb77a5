import { describeSpot } from '#shared/payload/containers/spot-words'
import {
  canTurn,
  subjectOfOccupant,
  type Container,
  type Occupant,
  type Spot,
} from '#shared/payload/containers/container'
import type { Inventory } from '#shared/payload/containers/inventory'
import { moveItem, turnItem } from '#shared/views/items/item-edits'
import { destinationsOf, planMove } from '#shared/views/items/move-plan'
import { removeItems } from '#shared/views/items/with-contents'
import { useEventListener } from '@vueuse/core'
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
import { injectFrom } from '../../../ui/inject'
import { startDrag } from '../editing/drag'
import { useEditing } from '../editing/editing'
import { ARROWS } from '../editing/focus'
import { useSelection } from '../editing/selection'
import { nextContainer, ownSpot, spotUnder, stepFrom, turnedSpot } from './aiming'

/** An item on its way from one spot to another, by pointer or by keyboard. */
export interface Carrying {
  occupant: ShallowRef<Occupant | undefined>
  spot: ShallowRef<Spot | undefined>
  /** What a drop would do. */
  preview: ComputedRef<{ outcome: 'fits' | 'swaps' | 'refused'; words: string } | undefined>
  isByKeyboard: ShallowRef<boolean>
  onPointerDown: (event: PointerEvent, occupant: Occupant) => void
  onKeyDown: (event: KeyboardEvent, occupant: Occupant) => void
  cancel: () => void
}

const CARRYING: InjectionKey<Carrying> = Symbol('carrying')

export function provideCarrying(sheet: Readonly<Ref<HTMLElement | null>>): Carrying {
  const { preset, inventory, perform, remove } = useEditing()
  const selection = useSelection()
  const occupant = shallowRef<Occupant>()
  const spot = shallowRef<Spot>()
  const isByKeyboard = shallowRef(false)
  let isTurned: boolean | undefined
  const preview = computed(
    () => occupant.value && spot.value && previewOf(inventory.value, occupant.value, spot.value),
  )

  function cancel(): void {
    occupant.value = spot.value = isTurned = undefined
  }
  watch(inventory, cancel)

  async function drop(): Promise<void> {
    const gesture = occupant.value && spot.value && moveItem(inventory.value, occupant.value, spot.value)
    cancel()
    if (!perform(gesture)) return
    await nextTick()
    sheet.value?.querySelector<HTMLElement>('[data-selected]')?.focus()
  }

  function aim(next: Spot | undefined): void {
    const now = spot.value
    if (
      next?.container !== now?.container ||
      next?.position !== now?.position ||
      next?.isTurned !== now?.isTurned
    )
      spot.value = next
  }

  // During a drag, the focus may be anywhere.
  useEventListener(
    'keydown',
    (event) => {
      if (!occupant.value || !spot.value || !isTurnKey(event)) return
      aim(turnedSpot(occupant.value, spot.value))
      isTurned = spot.value.isTurned
      event.stopPropagation()
    },
    { capture: true },
  )

  function containersInView(): Container[] {
    const zones = sheet.value?.querySelectorAll<HTMLElement>('[data-container]') ?? []
    const ids = new Set([...zones].map(({ dataset }) => dataset.container))
    return inventory.value.containers.filter(({ id }) => ids.has(id))
  }

  function onPointerDown(press: PointerEvent, pressed: Occupant): void {
    if (preset.isLocked) return
    const { left, top, width, height } = (press.currentTarget as HTMLElement).getBoundingClientRect()
    const grip = {
      x: ((press.clientX - left) / width) * pressed.width,
      y: ((press.clientY - top) / height) * pressed.height,
    }
    startDrag(press, {
      begin() {
        occupant.value = pressed
        isByKeyboard.value = false
      },
      move: (under, pointer) =>
        aim(occupant.value && spotUnder(inventory.value, pressed, under, pointer, grip, isTurned)),
      end: (isDropped) => void (isDropped ? drop() : cancel()),
    })
  }

  function removeSelected(focused: Occupant): void {
    const selected = selection.all.value.flatMap((path) => inventory.value.occupantAt(path) ?? [])
    if (selected.length > 1 && selected.includes(focused))
      perform(removeItems(inventory.value, selected, 'Delete'))
    else void remove(subjectOfOccupant(focused))
  }

  function onKeyDown(event: KeyboardEvent, focused: Occupant): void {
    const { key } = event
    const arrow = ARROWS[key]
    if (occupant.value) {
      if (arrow && spot.value) aim(stepFrom(inventory.value, focused, spot.value, arrow))
      else if (key === 'Tab')
        aim(nextContainer(inventory.value, focused, spot.value, event.shiftKey ? -1 : 1, containersInView()))
      else if (key === ' ' || key === 'Enter') void drop()
      else if (key === 'Escape') cancel()
      else return
    } else if (key === ' ' && (event.ctrlKey || event.shiftKey)) selection.toggle(subjectOfOccupant(focused))
    else if (key === ' ' && !preset.isLocked) {
      occupant.value = focused
      isByKeyboard.value = true
      aim(ownSpot(focused) ?? destinationsOf(inventory.value, focused)[0])
    } else if (isTurnKey(event) && focused.container && canTurn(focused.container))
      perform(turnItem(inventory.value, focused))
    else if (key === 'Delete' || key === 'Backspace') removeSelected(focused)
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  const carrying = { occupant, spot, preview, isByKeyboard, onPointerDown, onKeyDown, cancel }
  provide(CARRYING, carrying)
  return carrying
}

export function useCarrying(): Carrying {
  return injectFrom(CARRYING, 'an item sheet')
}

function isTurnKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return key.toLowerCase() === 'r' && !ctrlKey && !metaKey && !altKey
}

function previewOf(inventory: Inventory, occupant: Occupant, spot: Spot): Carrying['preview']['value'] {
  const plan = planMove(inventory, occupant, spot)
  if ('refused' in plan) return { outcome: 'refused', words: plan.refused }
  const [, [other, refuge] = []] = plan.moves
  const words = `${inventory.nameOf(occupant)} to ${describeSpot(inventory, spot)}.`
  if (!other) return { outcome: 'fits', words }
  return {
    outcome: 'swaps',
    words: `${words} ${inventory.nameOf(other)} ${refuge ? `goes to ${describeSpot(inventory, refuge)}` : 'is left without a place'}.`,
  }
}
