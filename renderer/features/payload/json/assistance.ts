// What the editor knows about the game: findings in the text, and completion.

import type { Finding, QuickFix } from '#shared/findings/finding'
import type { Position } from '#shared/json/position'
import type { Payload } from '#shared/payload/payload'
import { completeAt } from '#shared/views/form/completion'
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete'
import type { Diagnostic } from '@codemirror/lint'
import type { Extension, Text } from '@codemirror/state'

/** More underlines than this slow every keystroke. The list of problems has them all. */
const MAX_DIAGNOSTICS = 500
const LONGEST_TOKEN = 200
const TOKEN = /^("(\\.|[^"\\])*"?|[\w.+-]+|.?)/

export function tokenAt(shown: Text, { line, column }: Position): { from: number; to: number } {
  const { from: start, to: end } = shown.line(Math.min(Math.max(line, 1), shown.lines))
  const from = Math.min(start + column - 1, end)
  return {
    from,
    to: from + (TOKEN.exec(shown.sliceString(from, Math.min(end, from + LONGEST_TOKEN)))?.[0].length ?? 0),
  }
}

export function diagnosticsOf(
  shown: Text,
  findings: readonly Finding[],
  applyFix?: (fix: QuickFix) => void,
): Diagnostic[] {
  return findings.slice(0, MAX_DIAGNOSTICS).map(({ severity, message, fix, line, column }) => ({
    ...tokenAt(shown, { line, column }),
    severity,
    message,
    actions: fix && applyFix ? [{ name: fix.title, apply: () => applyFix(fix) }] : [],
  }))
}

/** `payload` is told whether to parse the text anew: yes when the user asks for completion, no on every key. */
export function schemaCompletion(payload: (isAsked: boolean) => Payload): Extension {
  function complete(context: CompletionContext): CompletionResult | null {
    if (!context.explicit && !context.matchBefore(/["a-z_][\w. -]*/i)) return null
    const { from, to, suggestions } = completeAt(
      payload(context.explicit),
      context.state.sliceDoc(0, context.pos + LONGEST_TOKEN),
      context.pos,
    )
    const tail = to - context.pos
    return {
      from,
      validFor: /^"?[\w. -]*$/,
      options: suggestions.map(({ json, insert, detail, help }) => ({
        label: json,
        detail,
        info: help,
        apply(view, _completion, start, end) {
          view.dispatch({
            changes: { from: start, to: end + tail, insert },
            selection: { anchor: start + insert.length },
            userEvent: 'input.complete',
          })
        },
      })),
    }
  }
  return autocompletion({ override: [complete], icons: false })
}
