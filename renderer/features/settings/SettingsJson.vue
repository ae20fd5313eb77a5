<script setup lang="ts">
import { history, historyKeymap } from '@codemirror/commands'
import { setDiagnostics } from '@codemirror/lint'
import { EditorState } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { editorExtensions } from '../payload/json/extensions'
import { useEditedSettings, type SettingProblem } from './edited-settings'

const edited = useEditedSettings()
const host = useTemplateRef('host')
const lineEnd = edited.text.value.includes('\r\n') ? '\r\n' : '\n'

const view = new EditorView({
  state: EditorState.create({
    doc: edited.text.value,
    extensions: [
      editorExtensions(edited.text.value, 'Project file'),
      history(),
      keymap.of(historyKeymap),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) edited.text.value = state.doc.sliceString(0, undefined, lineEnd)
      }),
    ],
  }),
})

function offsetOf({ line, column }: SettingProblem): number {
  const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines))
  return Math.min(from + column - 1, to)
}

function markProblems(): void {
  const marks = edited.problems.value.map((problem) => {
    const from = offsetOf(problem)
    return { from, to: view.state.doc.lineAt(from).to, severity: problem.severity, message: problem.message }
  })
  view.dispatch(setDiagnostics(view.state, marks))
}

watch(edited.problems, markProblems, { immediate: true })
onMounted(() => host.value?.append(view.dom))
onBeforeUnmount(() => view.destroy())

defineExpose({
  goTo(problem: SettingProblem): void {
    view.dispatch({
      selection: { anchor: offsetOf(problem) },
      effects: EditorView.scrollIntoView(offsetOf(problem), { y: 'center' }),
    })
    view.focus()
  },
})
</script>

<template>
  <div ref="host" class="settings-json" />
</template>

<style scoped>
.settings-json {
  flex: 1;
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
</style>
