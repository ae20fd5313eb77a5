import { unlessFailing } from '#shared/base/errors'
import { pathOf } from '#shared/json/pattern'
import { redirected } from '#shared/payload/catalog-ids'
import { spotOf, type Occupant, type Spot } from '#shared/payload/containers/container'
import { Inventory } from '#shared/payload/containers/inventory'
import { Payload } from '#shared/payload/payload'
import { pasteItems } from '#shared/views/copy/paste'
import { namesOf, removeItems } from '#shared/views/items/with-contents'
import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { z } from 'zod'
import { openDialogs } from '../../../ui/dialogs'
import { toast } from '../../../ui/toasts'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import { emptySpotUnder } from './aiming'

const ITEMS_TYPE = 'application/x-preset-studio-items'

/** The whole payload goes along, since an item's contents can lie anywhere in it. */
const copiedSchema = z.object({
  game: z.string(),
  payloadText: z.string(),
  paths: z.array(z.array(z.union([z.string(), z.number()]))),
})

/** Copy, cut and paste for the selected items. The system's clipboard carries them to other presets and windows. */
export function useItemClipboard(sheet: Readonly<Ref<HTMLElement | null>>): void {
  const { preset, inventory, perform } = useEditing()
  const selection = useSelection()
  const selected = (): Occupant[] =>
    selection.all.value.flatMap((path) => inventory.value.occupantAt(path) ?? []).filter(({ item }) => item)

  let clicked: Spot | undefined
  useEventListener(
    sheet,
    'pointerdown',
    (event: PointerEvent) => (clicked = emptySpotUnder(inventory.value, event)),
  )

  /** An empty slot with the focus, the selected item's place, or the empty cell that was last clicked. */
  function aim(copied: readonly Occupant[]): Spot | undefined {
    const focused = document.activeElement
    if (focused?.matches('.item-slot > .empty'))
      return emptySpotUnder(inventory.value, { target: focused, clientX: 0, clientY: 0 })
    const [only, ...others] = selected()
    if (!only) return clicked
    // A copy does not push its own original out of a slot.
    const isOriginal = copied.some(
      ({ item }) => JSON.stringify(item?.value) === JSON.stringify(only.item?.value),
    )
    return others.length > 0 || isOriginal ? undefined : spotOf(only)
  }

  function copy(event: ClipboardEvent): void {
    const items = selected()
    if (!isForSheet(event) || items.length === 0 || getSelection()?.toString()) return
    event.preventDefault()
    const copied: z.infer<typeof copiedSchema> = {
      game: preset.game.settings.name,
      payloadText: inventory.value.payload.text,
      paths: items.flatMap(({ item }) => (item ? [[...pathOf(item)]] : [])),
    }
    event.clipboardData?.setData(ITEMS_TYPE, JSON.stringify(copied))
    event.clipboardData?.setData('text/plain', items.map((item) => inventory.value.nameOf(item)).join('\n'))
    if (event.type === 'cut') perform(removeItems(inventory.value, items, 'Cut'))
    else toast(`Copied ${namesOf(inventory.value, items)}.`)
  }

  function paste(event: ClipboardEvent): void {
    const json = isForSheet(event) && event.clipboardData?.getData(ITEMS_TYPE)
    if (!json) return
    event.preventDefault()
    const { game, payloadText, paths } = copiedSchema.parse(JSON.parse(json))
    if (game !== preset.game.settings.name) return void perform({ refused: `Those items belong to ${game}.` })
    const source = unlessFailing(() => Inventory.of(redirected(Payload.read(payloadText, preset.game))))
    const items = paths.flatMap((path) => source?.occupantAt(path) ?? [])
    if (!source || items.length === 0)
      return void perform({ refused: 'What was copied is no longer an item.' })
    const pasting = pasteItems(inventory.value, source, items, aim(items))
    if (!perform(pasting) || 'refused' in pasting) return
    selection.selectAll(pasting.pasted)
    if (pasting.notes.length > 0) toast(pasting.notes.join(' '), { tone: 'warning' })
  }

  useEventListener(document, ['copy', 'cut'], copy)
  useEventListener(document, 'paste', paste)

  function isForSheet({ defaultPrevented }: Event): boolean {
    const isTyping = document.activeElement?.matches('input, textarea, [contenteditable=true]')
    return !defaultPrevented && !isTyping && openDialogs.length === 0 && Boolean(sheet.value?.offsetParent)
  }
}
