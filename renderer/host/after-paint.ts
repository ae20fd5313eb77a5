/** A hidden window paints no frames, and one can be hidden at any moment, so a timer stands in. */
const LONGEST_FRAME_MS = 250

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, document.hidden ? 0 : LONGEST_FRAME_MS)
  })
}
