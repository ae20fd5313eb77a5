import { toPointer, type Path } from '#shared/json/pointer'

const FOCUSABLE = 'input:enabled, select:enabled, textarea:enabled, button:enabled'

export const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** A virtual list takes a frame to scroll and another to draw its new rows. */
export async function afterLayout(): Promise<void> {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
}

/** The element marked with `path`, or else with its nearest ancestor that is longer than `shortest` steps. */
export function elementFor(root: HTMLElement | null, path: Path, shortest = 0): HTMLElement | undefined {
  for (let length = path.length; length > shortest; length--) {
    const found = root?.querySelector<HTMLElement>(
      `[data-path="${CSS.escape(toPointer(path.slice(0, length)))}"]`,
    )
    if (found) return found
  }
  return undefined
}

/** Once the page has settled, focuses an element or the first control in it, and highlights it. */
export async function landOn(find: () => HTMLElement | null | undefined): Promise<void> {
  const before = document.activeElement
  await afterLayout()
  const hasMovedOn = document.activeElement !== before && document.activeElement?.matches('input, textarea')
  const element = find()
  if (!element || hasMovedOn) return
  const control = element.matches(FOCUSABLE) ? element : element.querySelector<HTMLElement>(FOCUSABLE)
  element.scrollIntoView({ block: 'nearest' })
  control?.focus()
  element.animate({ boxShadow: ['0 0 0 4px var(--accent)', '0 0 0 4px transparent'] }, 900)
}

/** Lets the arrow keys move the focus among the elements of `selector`, by where they are on the screen. */
export function moveFocus(event: KeyboardEvent, selector: string): void {
  const arrow = ARROWS[event.key]
  const { target, currentTarget } = event
  if (!arrow || !(target instanceof HTMLElement) || !target.matches(selector)) return
  const from = centerOf(target)
  const costOf = (element: HTMLElement): number => {
    const to = centerOf(element)
    const [x, y] = [to.x - from.x, to.y - from.y]
    const ahead = x * arrow[0] + y * arrow[1]
    return ahead > 1 ? ahead + 2 * Math.abs(x * arrow[1] + y * arrow[0]) : Infinity
  }
  const [nearest] = [...(currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector)]
    .map((element) => ({ element, cost: costOf(element) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
  event.preventDefault()
  nearest?.element.focus()
}

function centerOf(element: HTMLElement): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect()
  return { x: left + width / 2, y: top + height / 2 }
}
