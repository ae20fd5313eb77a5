import { inject, shallowReactive, type Component, type InjectionKey } from 'vue'

export interface DialogControl<Result = unknown> {
  close: (result?: Result) => void
}

export interface OpenDialog extends DialogControl {
  id: number
  component: Component
  props: Record<string, unknown>
}

export const DIALOG: InjectionKey<DialogControl> = Symbol('dialog')
export const openDialogs = shallowReactive<OpenDialog[]>([])
let lastId = 0

/** Shows a component whose root is a `UiDialog`. Gives what it closes with, or nothing if it is dismissed. */
export async function openDialog<Result = void>(
  load: () => Promise<{ default: Component }>,
  props: object = {},
): Promise<Result | undefined> {
  const { default: component } = await load()
  return new Promise((resolve) => {
    const dialog: OpenDialog = {
      id: ++lastId,
      component,
      props: { ...props },
      close(result) {
        if (openDialogs.includes(dialog)) openDialogs.splice(openDialogs.indexOf(dialog), 1)
        resolve(result as Result | undefined)
      },
    }
    openDialogs.push(dialog)
  })
}

export function useDialog<Result = void>(): DialogControl<Result> {
  const dialog = inject(DIALOG)
  if (!dialog) throw new Error('Show this component with openDialog.')
  return dialog
}

/** A menu or dialog hands the focus back a task after it closes. A dialog opened before then would lose it. */
export function afterClosing(action: () => unknown): void {
  setTimeout(() => setTimeout(async () => action()))
}
