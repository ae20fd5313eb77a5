/** A menu or dialog hands the focus back a task after it closes. A dialog opened before then would lose it. */
export function afterClosing(action: () => unknown): void {
  setTimeout(() => setTimeout(async () => action()))
}
