import { unlessFailing } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import type { Path } from '#shared/json/pointer'
import { redirected } from '#shared/payload/catalog-ids'
import { Payload } from '#shared/payload/payload'
import type { Pasting } from '#shared/views/copy/paste'
import type { Refusal } from '#shared/views/gesture'
import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { z } from 'zod'
import { openDialogs } from '../../../ui/dialogs'
import { toast } from '../../../ui/toasts'
import { useEditing } from './editing'
import { useSelection } from './selection'

/** The whole payload goes along, since an element's contents can lie anywhere in it. */
const copiedSchema = z.object({
  game: z.string(),
  payloadText: z.string(),
  paths: z.array(z.array(z.union([z.string(), z.number()]))),
})

/** What one widget does on copy, cut and paste. */
interface ClipboardHandlers {
  kind: 'items' | 'rows'
  /** The widget's part of the selection, with all of it in a few words. */
  selected: () => { paths: Path[]; names: string[]; summary?: string }
  cut: () => void
  /** Gives nothing if what was copied belongs to another widget. */
  paste: (source: Payload, paths: Path[]) => Pasting | Refusal | undefined
}

/** The system's clipboard carries elements to other presets and windows. */
export function useClipboard(widget: Readonly<Ref<HTMLElement | null>>, handlers: ClipboardHandlers): void {
  const { preset, payload, perform } = useEditing()
  const selection = useSelection()
  const type = `application/x-preset-studio-${handlers.kind}`

  function copy(event: ClipboardEvent): void {
    if (!isForWidget(event) || getSelection()?.toString()) return
    const { paths, names, summary = listOf(names) } = handlers.selected()
    if (paths.length === 0) return
    event.preventDefault()
    const copied = { game: preset.game.settings.name, payloadText: payload.value.text, paths }
    event.clipboardData?.setData(type, JSON.stringify(copied))
    event.clipboardData?.setData('text/plain', names.join('\n'))
    if (event.type === 'cut') handlers.cut()
    else toast(`Copied ${summary}.`)
  }

  function paste(event: ClipboardEvent): void {
    const json = isForWidget(event) && event.clipboardData?.getData(type)
    if (!json) return
    const pasting = pastingOf(copiedSchema.parse(JSON.parse(json)))
    if (!pasting) return
    event.preventDefault()
    if (!perform(pasting) || 'refused' in pasting) return
    selection.selectAll(pasting.pasted)
    if (pasting.notes.length > 0) toast(pasting.notes.join(' '), { tone: 'warning' })
  }

  function pastingOf({
    game,
    payloadText,
    paths,
  }: z.infer<typeof copiedSchema>): Pasting | Refusal | undefined {
    if (game !== preset.game.settings.name) return { refused: `Those ${handlers.kind} belong to ${game}.` }
    const source = unlessFailing(() => redirected(Payload.read(payloadText, preset.game)))
    return source ? handlers.paste(source, paths) : { refused: 'What was copied can no longer be read.' }
  }

  function isForWidget({ defaultPrevented }: Event): boolean {
    const isTyping = document.activeElement?.matches('input, textarea, [contenteditable=true]')
    return !defaultPrevented && !isTyping && openDialogs.length === 0 && Boolean(widget.value?.offsetParent)
  }

  useEventListener(document, ['copy', 'cut'], copy)
  useEventListener(document, 'paste', paste)
}
