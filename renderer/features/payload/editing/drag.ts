// Dragging by pointer. HTML drag and drop gives no control over the drag image and cannot be cancelled from a script.

const START_DISTANCE = 4
const SCROLL_MARGIN = 36
const SCROLL_STEP = 10

export interface DragHandlers {
  begin?: () => void
  /** `under` is the element beneath the pointer. */
  move: (under: Element | null, pointer: PointerEvent) => void
  end: (isDropped: boolean) => void
}

/** Call on `pointerdown`. A press that does not move stays a click. Escape cancels. */
export function startDrag(press: PointerEvent, handlers: DragHandlers): void {
  if (press.button !== 0) return
  const source = press.currentTarget as HTMLElement
  const listeners = new AbortController()
  const options = { signal: listeners.signal, capture: true }
  let ghost: HTMLElement | undefined
  let pointer = press

  function follow(): void {
    if (ghost)
      ghost.style.translate = `${pointer.clientX - press.clientX}px ${pointer.clientY - press.clientY}px`
    handlers.move(document.elementFromPoint(pointer.clientX, pointer.clientY), pointer)
  }

  function scrollAtEdges(): void {
    if (listeners.signal.aborted) return
    if (scrollNear(pointer)) follow()
    requestAnimationFrame(scrollAtEdges)
  }

  function finish(isDropped: boolean): void {
    listeners.abort()
    if (!ghost) return
    ghost.remove()
    swallowClick()
    handlers.end(isDropped)
  }

  function onMove(event: PointerEvent): void {
    pointer = event
    if (!ghost && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < START_DISTANCE)
      return
    if (!ghost) {
      ghost = ghostOf(source)
      // Keeps hover effects and tooltips off whatever the pointer crosses.
      source.setPointerCapture(event.pointerId)
      handlers.begin?.()
      requestAnimationFrame(scrollAtEdges)
    }
    follow()
  }

  addEventListener('pointermove', onMove, options)
  addEventListener('pointerup', () => finish(true), options)
  addEventListener('pointercancel', () => finish(false), options)
  addEventListener('keydown', (event) => event.key === 'Escape' && finish(false), options)
}

function ghostOf(source: HTMLElement): HTMLElement {
  const { left, top, width, height } = source.getBoundingClientRect()
  const ghost = source.cloneNode(true) as HTMLElement
  ghost.inert = true
  Object.assign(ghost.style, {
    position: 'fixed',
    zIndex: 'var(--layer-popup)',
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
    margin: '0',
    opacity: '0.75',
    pointerEvents: 'none',
    boxShadow: 'var(--shadow)',
  })
  return document.body.appendChild(ghost)
}

function scrollNear({ clientX, clientY }: PointerEvent): boolean {
  for (let element = document.elementFromPoint(clientX, clientY); element; element = element.parentElement) {
    if (getComputedStyle(element).overflowY !== 'auto') continue
    const { top, bottom } = element.getBoundingClientRect()
    const before = element.scrollTop
    if (clientY < top + SCROLL_MARGIN) element.scrollTop -= SCROLL_STEP
    else if (clientY > bottom - SCROLL_MARGIN) element.scrollTop += SCROLL_STEP
    if (element.scrollTop !== before) return true
  }
  return false
}

/** The release that ends a drag would otherwise click whatever is under it. */
function swallowClick(): void {
  const stop = (event: Event): void => event.stopPropagation()
  addEventListener('click', stop, true)
  setTimeout(() => removeEventListener('click', stop, true))
}
