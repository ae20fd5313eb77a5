const IS_MAC = navigator.userAgent.includes('Macintosh')

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+')
  const key = parts.at(-1)?.toLowerCase()
  // On a layout without Latin letters, the key's position stands in for its letter.
  const pressed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, '')
  return (
    pressed.replace('Arrow', '').toLowerCase() === key &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.shiftKey === parts.includes('Shift') &&
    event.altKey === parts.includes('Alt')
  )
}

export function describeShortcut(shortcut: string | undefined): string | undefined {
  if (!IS_MAC) return shortcut?.replace('Mod', 'Ctrl')
  return shortcut?.replace('Mod+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥')
}
