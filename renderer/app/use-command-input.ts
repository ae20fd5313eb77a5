import type { NativeMenu } from '#shared/api/app'
import { capitalize } from '#shared/base/wording'
import { useEventListener, watchDebounced } from '@vueuse/core'
import { api, IS_DESKTOP, onEvent } from '../host/api'
import { useCommands } from '../stores/commands'
import { MENUS, type Command } from '../stores/features'
import { openDialogs } from '../ui/dialogs'
import { matchesShortcut } from '../ui/shortcuts'

const MENU_DELAY_MS = 100
const TEXT_COMMANDS = ['undo', 'redo']

function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      'input:not([type=radio], [type=checkbox]), textarea, [contenteditable=true]',
    ) ?? false
  )
}

/** A field in a dialog, or a search box, is no part of the preset and has its own undo. */
function leavesToField({ id }: Pick<Command, 'id'>): boolean {
  const isApart =
    openDialogs.length > 0 || document.activeElement?.matches('[type=search], .popup *, .cm-panel *')
  return TEXT_COMMANDS.includes(id) && isTyping() && Boolean(isApart)
}

/** Runs commands from the keyboard and the native menus. The page handles every shortcut, on every host. */
export function useCommandInput(): void {
  const commands = useCommands()

  function run(id: string): void {
    // Some fields commit when they lose the focus, and a save has to include what is typed in them.
    const focused = document.activeElement
    if (id.startsWith('save') && focused instanceof HTMLInputElement) {
      focused.blur()
      focused.focus()
    }
    void commands.run(id)
  }

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || openDialogs.length > 0) return
    const command = commands.all.find(({ shortcut, otherShortcuts = [] }) =>
      [shortcut, ...otherShortcuts].some((keys) => keys && matchesShortcut(event, keys)),
    )
    if (!command || leavesToField(command)) return
    if (isTyping() && !/^(Mod\+|(Shift\+)?F\d)/.test(command.shortcut ?? '')) return
    event.preventDefault()
    run(command.id)
  }

  useEventListener('keydown', onKey)
  // The JSON editor has its own meaning for several of our shortcuts, some of which edit the text. Ours come first.
  useEventListener(
    'keydown',
    (event) => {
      if (!(event.target instanceof Element && event.target.closest('.cm-editor'))) return
      onKey(event)
      if (event.defaultPrevented) event.stopPropagation()
    },
    { capture: true },
  )

  if (!IS_DESKTOP) return

  onEvent('menuCommand', async ({ id }) => {
    if (leavesToField({ id })) await api.editText(id === 'undo' ? 'undo' : 'redo')
    else if (openDialogs.length === 0) run(id)
  })

  const menus = (): NativeMenu[] =>
    MENUS.map((menu) => ({
      label: capitalize(menu),
      groups: commands.groupsOf(menu).map((group) =>
        group.map((command) => ({
          id: command.id,
          label: command.title,
          shortcut: command.shortcut,
          enabled: openDialogs.length > 0 ? TEXT_COMMANDS.includes(command.id) : commands.isEnabled(command),
        })),
      ),
    }))
  watchDebounced(
    () => JSON.stringify(menus()),
    () => api.setMenus(menus()),
    { debounce: MENU_DELAY_MS, immediate: true },
  )
}
