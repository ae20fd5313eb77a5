import { messageOf } from '#shared/base/errors'
import { shallowRef } from 'vue'
import type { Tone } from './types'

const SHOWN_MS = 5000
const SHOWN_WITH_ACTION_MS = 12_000
const MAX_TOASTS = 3

export interface Toast {
  message: string
  tone: Tone
  action?: { label: string; run: () => unknown }
}

export const toasts = shallowRef<readonly Toast[]>([])

/** An error stays until it is dismissed. */
export function toast(
  message: string,
  { tone = 'success', action }: Partial<Omit<Toast, 'message'>> = {},
): void {
  const added = { message, tone, action }
  toasts.value = [...toasts.value.filter((other) => other.message !== message), added].slice(-MAX_TOASTS)
  if (tone === 'danger' || tone === 'error') return
  setTimeout(() => dismissToast(added), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS)
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: 'danger' })
}

export function dismissToast(dismissed: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== dismissed)
}

export function dismissToastsWithActions(): void {
  toasts.value = toasts.value.filter(({ action }) => !action)
}
