// For what goes wrong beside an operation that succeeds. Each host shows these in its own way.

const listeners = new Set<(message: string) => void>()

/** Returns the function that stops listening. */
export function onWarning(listener: (message: string) => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export function emitWarning(message: string): void {
  for (const listener of listeners) listener(message)
}
