import { countOf } from '#shared/base/wording'
import type { Finding } from '#shared/findings/finding'
import { PAYLOAD_FILE } from '#shared/formats/preset/files'
import type { Path } from '#shared/json/pointer'
import type { Payload } from '#shared/payload/payload'
import { deleteElement, duplicateElement, nameOf, usesLostWith } from '#shared/views/elements'
import type { Gesture, Refusal } from '#shared/views/gesture'
import { describeUse } from '#shared/views/items/container-layout'
import { Inventory } from '#shared/payload/containers/inventory'
import { deleteItem, duplicateItem } from '#shared/views/items/item-edits'
import { Marks } from '#shared/views/marks'
import { useEventListener } from '@vueuse/core'
import { computed, provide, shallowRef, watch, type ComputedRef, type InjectionKey } from 'vue'
import { useOpenPreset, usePayload, type OpenPreset } from '../../../stores/open-preset'
import { injectFrom } from '../../../ui/inject'
import { confirm } from '../../../ui/questions'
import { toast } from '../../../ui/toasts'

/** What every control under a payload tab reads and edits. */
export interface Editing {
  preset: OpenPreset
  payload: ComputedRef<Payload>
  inventory: ComputedRef<Inventory>
  /** Like `inventory`, but during typing it updates only when new findings arrive. */
  settledInventory: ComputedRef<Inventory>
  marks: ComputedRef<Marks>
  /** Makes a gesture, or says why it cannot be made. Gestures in a row with one `coalesceKey` undo as one. */
  perform: (gesture: Gesture | Refusal | undefined, coalesceKey?: string) => boolean
  /** Deletes a value. If anything refers to it, lists the uses and asks first. */
  remove: (path: Path) => Promise<void>
  duplicate: (path: Path) => void
}

export const EDITING: InjectionKey<Editing> = Symbol('editing')

export function payloadFindings(preset: OpenPreset): Finding[] {
  return preset.findings.filter(({ file }) => file.endsWith(PAYLOAD_FILE))
}

/** `onSubject` is called with the element that a gesture made or moved. */
export function provideEditing(onSubject: (path: Path) => void): Editing {
  const preset = useOpenPreset()
  const payload = usePayload()
  const typed = shallowRef<Payload>()
  const inventory = computed<Inventory>((previous) => Inventory.of(payload.value, previous))
  const settledInventory = computed<Inventory>((shown) =>
    shown && typed.value === payload.value ? shown : inventory.value,
  )
  const marks = computed(
    () => new Marks([...payloadFindings(preset), ...preset.differences.value], preset.game.ignoreCase),
  )

  const settle = (): void => void (typed.value = undefined)
  watch(() => preset.findings, settle)
  // Catch up before another gesture can start, so that none acts on a stale inventory.
  useEventListener(['pointerdown', 'focusout'], settle, { capture: true })

  function perform(gesture: Gesture | Refusal | undefined, coalesceKey?: string): boolean {
    if (gesture && 'refused' in gesture) toast(gesture.refused, { tone: 'warning' })
    if (!gesture || 'refused' in gesture || !preset.editPayload(gesture.patch, gesture.label, coalesceKey))
      return false
    if (coalesceKey !== undefined) typed.value = payload.value
    if (gesture.subject) onSubject(gesture.subject)
    return true
  }

  async function remove(path: Path): Promise<void> {
    const asked = payload.value
    const element = asked.at(path)
    if (!element) return void perform({ label: 'Delete', patch: [{ op: 'remove', path }] })

    const uses = preset.isLocked ? [] : usesLostWith(asked, element)
    const isAgreed =
      uses.length === 0 ||
      (await confirm({
        title: `Delete ${nameOf(asked, element)}?`,
        message: `It is used in ${countOf(uses.length, 'place')}, which will be cleared. You can undo this.`,
        details: uses.map((use) => describeUse(inventory.value, use)),
        action: 'Delete',
        danger: true,
      }))
    if (!isAgreed) return
    // The file may have changed on disk while the question was open, and with it what lies at the path.
    if (payload.value !== asked)
      return void perform({ refused: 'The preset changed meanwhile, so nothing was deleted.' })
    const occupant = inventory.value.occupantAt(path)
    perform(
      occupant?.item?.value === element.value
        ? deleteItem(inventory.value, occupant)
        : deleteElement(asked, element),
    )
  }

  function duplicate(path: Path): void {
    const element = payload.value.at(path)
    if (!element) return
    const isItem = inventory.value.occupantAt(path)?.item?.value === element.value
    perform(isItem ? duplicateItem(inventory.value, element) : duplicateElement(payload.value, element))
  }

  const editing = { preset, payload, inventory, settledInventory, marks, perform, remove, duplicate }
  provide(EDITING, editing)
  return editing
}

export function useEditing(): Editing {
  return injectFrom(EDITING, 'a payload tab')
}
