import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const floating = {
  border: '1px solid var(--border-strong)',
  borderRadius: 'var(--radius)',
  background: 'var(--raised)',
  color: 'var(--text)',
}

/** Uses only design tokens, so it follows the app between dark and light. */
export const theme = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--accent-text)' },
      { tag: tags.string, color: 'var(--success)' },
      { tag: tags.number, color: 'var(--warning)' },
      { tag: [tags.bool, tags.null], color: 'var(--info)' },
      { tag: tags.punctuation, color: 'var(--text-muted)' },
    ]),
  ),
  EditorView.theme({
    '&': { height: '100%', fontSize: 'var(--text-small)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.6' },
    '& .cm-content': { caretColor: 'var(--text)' },
    '& .cm-gutters': { border: 'none', background: 'var(--bg)', color: 'var(--text-muted)' },
    '& .cm-activeLine, & .cm-activeLineGutter': { background: 'var(--hover)' },
    '& .cm-searchMatch, &.cm-focused .cm-matchingBracket': {
      background: 'var(--accent-soft)',
      outline: '1px solid var(--accent)',
    },
    '& .cm-searchMatch-selected': { background: 'var(--warning-soft)' },
    '& .cm-foldPlaceholder': { ...floating, padding: '0 6px' },
    '& .cm-tooltip': { ...floating, maxWidth: '520px', boxShadow: 'var(--shadow)' },
    '& .cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--accent-soft)',
      color: 'var(--text)',
    },
    '.cm-diagnostic, .cm-completionDetail, .cm-completionInfo': {
      fontFamily: 'var(--font)',
      fontStyle: 'normal',
    },
    '.cm-diagnosticAction': { background: 'var(--accent)', color: 'var(--on-accent)' },
    '& .cm-panels': {
      borderColor: 'var(--border)',
      background: 'var(--surface)',
      color: 'var(--text)',
      fontSize: '16px',
    },
    '& .cm-textfield, & .cm-button': floating,
  }),
]
