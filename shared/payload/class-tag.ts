import type { Payload } from './payload'

/** The class that a card should name for this character. Nothing where the catalog lacks it. */
export function classTagOf(payload: Payload): string | undefined {
  const { catalog, settings } = payload.game
  const path = settings.save.summary.classTag
  const value = path === undefined ? undefined : payload.select(path)[0]?.value
  const entry = catalog.find(settings.classTable, value)
  if (entry) return String(entry.id)
  return typeof value === 'string' && value !== '' && !catalog.has(settings.classTable) ? value : undefined
}
