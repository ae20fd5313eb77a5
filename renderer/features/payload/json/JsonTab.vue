<script setup lang="ts">
import { spliceBetween } from '#shared/base/splice'
import type { QuickFix } from '#shared/findings/finding'
import { positionFinder } from '#shared/json/position'
import { Payload } from '#shared/payload/payload'
import { setDiagnostics } from '@codemirror/lint'
import { Annotation, Compartment, EditorState } from '@codemirror/state'
import { EditorView, type ViewUpdate } from '@codemirror/view'
import { useTimeoutFn } from '@vueuse/core'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { onReveal, useOpenPreset } from '../../../stores/open-preset'
import { payloadFindings } from '../editing/editing'
import { diagnosticsOf, schemaCompletion, tokenAt } from './assistance'
import { editorExtensions } from './extensions'
import { applyChanges, withLineFeeds } from './line-ends'

/** A pause this long in the typing starts a new step of undo. */
const PAUSE_MS = 1000

const preset = useOpenPreset()
const FROM_PRESET = Annotation.define<true>()
const lock = new Compartment()
const pause = useTimeoutFn(() => preset.endGesture(), PAUSE_MS, { immediate: false })

/** The file's text that the editor shows, with its own line ends. */
let text = preset.payloadText
let readable = preset.payload ?? Payload.read('{}', preset.game)

const view = new EditorView({
  doc: text,
  extensions: [
    editorExtensions(text),
    schemaCompletion((isAsked) => (readable = (isAsked && preset.payload) || readable)),
    lock.of(EditorState.readOnly.of(preset.isLocked)),
    EditorView.updateListener.of(onUpdate),
  ],
})

function onUpdate(update: ViewUpdate): void {
  if (update.transactions.some((transaction) => transaction.annotation(FROM_PRESET))) return
  if (update.docChanged) {
    text = applyChanges(text, update.startState.doc, update.changes)
    preset.setPayloadText(text)
    pause.start()
  } else if (update.selectionSet || update.focusChanged) preset.endGesture()
}

function follow(changed: string): void {
  if (changed === text) return
  const { start, end, text: insert } = spliceBetween(withLineFeeds(text), withLineFeeds(changed))
  text = changed
  view.dispatch({
    changes: { from: start, to: end, insert },
    selection: { anchor: start + insert.length },
    scrollIntoView: true,
    annotations: FROM_PRESET.of(true),
  })
}

/** Positions and fixes hold only for the text that was checked. Until the next check, the underlines move with the typing. */
function underline(): void {
  const checked = preset.checked.value.of?.payloadText
  if (checked !== text) return
  const applyFix = ({ patch, title }: QuickFix): void =>
    void (checked === text && preset.editPayload(patch, title))
  view.dispatch(
    setDiagnostics(
      view.state,
      diagnosticsOf(view.state.doc, payloadFindings(preset), preset.isLocked ? undefined : applyFix),
    ),
  )
}

const host = useTemplateRef('host')
onMounted(() => {
  host.value?.append(view.dom)
  underline()
})
onBeforeUnmount(() => view.destroy())
watch(() => preset.payloadText, follow)
watch(preset.checked, underline, { flush: 'post' })
watch(
  () => preset.isLocked,
  (isLocked) => view.dispatch({ effects: lock.reconfigure(EditorState.readOnly.of(isLocked)) }),
)

onReveal((path) => {
  const start = preset.payload?.document.locate(path).start
  const { line = 1, column = 1 } =
    start === undefined ? (preset.syntaxFailure ?? {}) : positionFinder(text)(start)
  const { from, to } = tokenAt(view.state.doc, { line, column })
  view.dispatch({
    selection: { anchor: from, head: to },
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
  })
  view.focus()
})
</script>

<template>
  <div ref="host" class="json-tab" />
</template>

<style scoped>
.json-tab {
  flex: 1;
  height: 100%;
  min-height: 0;
  contain: strict;
}
</style>
