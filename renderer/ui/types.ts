import type { Component } from 'vue'

/** `error` is `danger` under the name that a finding's severity has. */
export type Tone = 'neutral' | 'accent' | 'danger' | 'error' | 'warning' | 'success' | 'info'

export interface Option<Value = string> {
  value: Value
  label: string
  hint?: string
  icon?: Component
  disabled?: boolean
}

export interface MenuAction {
  label: string
  icon?: Component
  /** As it is shown, such as "Ctrl+S". */
  shortcut?: string
  checked?: boolean
  disabled?: boolean
  run: () => unknown
}

export type MenuItem = MenuAction | { label: string; items: MenuItem[] } | 'separator'

export interface Question<Answer extends string> {
  title: string
  message: string
  details?: readonly string[]
  /** Beside Cancel. The last one has the focus, unless it is dangerous. */
  answers: readonly { value: Answer; label: string; variant?: 'primary' | 'danger' }[]
}
