/** A hidden window paints no frames, so a timer stands in. */
const LONGEST_FRAME_MS = 50

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, LONGEST_FRAME_MS)
  })
}
