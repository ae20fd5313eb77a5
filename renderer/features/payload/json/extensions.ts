import { detectLayout } from '#shared/json/layout'
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import { defaultKeymap } from '@codemirror/commands'
import { json } from '@codemirror/lang-json'
import { bracketMatching, foldGutter, foldKeymap, indentOnInput, indentUnit } from '@codemirror/language'
import { lintGutter, lintKeymap } from '@codemirror/lint'
import { search, searchKeymap } from '@codemirror/search'
import type { Extension } from '@codemirror/state'
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view'
import { CSP_NONCE } from '../../../host/csp'
import { theme } from './theme'

/** CodeMirror's history is left out: undo belongs to the preset, and crosses tabs. */
export function editorExtensions(text: string, label = 'Payload JSON'): Extension {
  const { indent } = detectLayout(text)
  return [
    EditorView.cspNonce.of(CSP_NONCE),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    lintGutter(),
    lineNumbers(),
    foldGutter(),
    highlightActiveLine(),
    highlightSpecialChars(),
    json(),
    indentUnit.of(/^( +|\t+)$/.test(indent) ? indent : '  '),
    indent ? [] : EditorView.lineWrapping,
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...foldKeymap, ...lintKeymap]),
    theme,
  ]
}
