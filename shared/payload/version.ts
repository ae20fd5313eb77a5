import type { Payload } from './payload'

/** The save version that a payload states, if the project says where to look. */
export function saveVersionOf(payload: Payload): number | undefined {
  const { version } = payload.game.settings.save
  const match = version && payload.field(payload.root, version.path)
  return match && /^\d+(\.\d+)?$/.test(payload.textOf(match)) ? Number(match.value) : undefined
}

/** A save that states no version goes with any. */
export function haveSameVersion(a: Payload, b: Payload): boolean {
  const [first, second] = [saveVersionOf(a), saveVersionOf(b)]
  return first === undefined || second === undefined || first === second
}
