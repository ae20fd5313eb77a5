import { computed, ref, watch, type Ref } from 'vue'
import { useLibrary } from '../../stores/library'
import { matchesShortcut } from '../../ui/shortcuts'
import { useLibraryRows } from './rows'

const PAGE_ROWS = 10

interface ListSelection {
  /** The row that the keyboard is on. */
  cursor: Ref<string | undefined>
  selected: Readonly<Ref<ReadonlySet<string>>>
  choose: (name: string | undefined, keys?: MouseEvent | KeyboardEvent) => void
  onKey: (event: KeyboardEvent) => void
}

/** Selection as in a file manager: Shift extends, Ctrl toggles, and the arrows do both. */
export function useListSelection(): ListSelection {
  const library = useLibrary()
  const rows = useLibraryRows()
  const cursor = ref(library.selection[0])
  const selected = computed(() => new Set(library.selection))
  let anchor = cursor.value

  watch(
    () => library.selection,
    (selection) => {
      if (selection.length === 1) cursor.value = anchor = selection[0]
    },
  )

  function toggle(name: string): void {
    anchor = name
    library.selection = selected.value.has(name)
      ? library.selection.filter((other) => other !== name)
      : [...library.selection, name]
  }

  function choose(name: string | undefined, keys?: MouseEvent | KeyboardEvent): void {
    if (name === undefined) return
    cursor.value = name
    const ends = [rows.names.indexOf(anchor ?? name), rows.names.indexOf(name)]
    if (keys?.shiftKey && !ends.includes(-1))
      library.selection = rows.names.slice(Math.min(...ends), Math.max(...ends) + 1)
    else if (!keys?.ctrlKey && !keys?.metaKey) library.selection = [name]
    else if (keys instanceof MouseEvent) toggle(name)
  }

  function onKey(event: KeyboardEvent): void {
    const { names } = rows
    const at = names.indexOf(cursor.value ?? '')
    const targets: Record<string, number> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + PAGE_ROWS,
      PageUp: at - PAGE_ROWS,
      Home: 0,
      End: Infinity,
    }
    const target = targets[event.key]
    if (target !== undefined && !event.altKey)
      choose(names[Math.max(0, Math.min(names.length - 1, target))], event)
    else if (event.key === ' ' && cursor.value) toggle(cursor.value)
    else if (/^Arrow(Left|Right)$/.test(event.key) && !event.altKey && cursor.value)
      rows.fold(cursor.value, event.key === 'ArrowLeft')
    else if (matchesShortcut(event, 'Mod+A')) library.selection = names
    else if (event.key === 'Escape') choose(cursor.value)
    else return
    event.preventDefault()
  }

  return { cursor, selected, choose, onKey }
}
