import { StudioError } from '../../base/errors'

/** What Unreal assets and cooked files put before a preset's name. */
export const ASSET_PREFIX = 'Preset_'

const RESERVED_BY_WINDOWS_OR_UNREAL = /^(con|prn|aux|nul|none|com[1-9]|lpt[1-9])$/i

/** Why `name` cannot name a preset, or nothing if it can. */
export function nameProblem(name: string): string | undefined {
  if (!/^[A-Za-z0-9_-]{1,64}$/.test(name)) return 'Use 1 to 64 of the letters A to Z, digits, "_" and "-".'
  if (name.startsWith('-')) return 'A name cannot start with "-".'
  if (withoutAssetPrefix(name) !== name)
    return `A name cannot start with "${ASSET_PREFIX}", which cooking adds.`
  if (RESERVED_BY_WINDOWS_OR_UNREAL.test(name)) return 'Windows or Unreal reserves that name.'
  return undefined
}

export function assertValidName(name: string): void {
  const problem = nameProblem(name)
  if (problem) throw new StudioError('invalid-name', `"${name}" cannot name a preset. ${problem}`)
}

export function withoutAssetPrefix(name: string): string {
  return name.toLowerCase().startsWith(ASSET_PREFIX.toLowerCase()) ? name.slice(ASSET_PREFIX.length) : name
}

/** Equal for all the ways of writing one name. */
export function nameKey(name: string): string {
  return withoutAssetPrefix(name).toLowerCase()
}

/** A manifest entry, which has `aliases`, or a library row, which has them on its card. */
interface Named {
  name: string
  aliases?: readonly string[]
  card?: { aliases?: readonly string[] }
}

/** Finds a preset by name or alias, in any case, with or without the asset prefix. A name beats an alias. */
export function findByName<T extends Named>(presets: readonly T[], wanted: string): T | undefined {
  const key = nameKey(wanted)
  return (
    presets.find(({ name }) => name === wanted) ??
    presets.find(({ name }) => nameKey(name) === key) ??
    presets.find(({ aliases, card }) => (aliases ?? card?.aliases)?.some((alias) => nameKey(alias) === key))
  )
}

/** A valid name made from any text, such as a file's name, that is none of `taken`. */
export function suggestName(text: string, taken: readonly string[]): string {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^A-Za-z0-9_-]+/g, '_')
  const trimmed = withoutAssetPrefix(plain)
    .replace(/^[-_]+|_+$/g, '')
    .slice(0, 58)
  const stem = nameProblem(trimmed) ? 'Character' : trimmed
  const keys = new Set(taken.map(nameKey))
  let name = stem
  for (let number = 2; keys.has(nameKey(name)); number++) name = `${stem}_${number}`
  return name
}

export function isNameTaken(name: string, taken: readonly string[]): boolean {
  const key = nameKey(name)
  return taken.some((other) => nameKey(other) === key)
}
