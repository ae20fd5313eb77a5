/** "1 preset", "3 presets". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${withSeparators(count)} ${count === 1 ? noun : plural}`
}

/** "3 of 1,000 presets". */
export function shareOf(part: number, count: number, noun: string): string {
  return `${withSeparators(part)} of ${countOf(count, noun)}`
}

/** Avoids `toLocaleString`, whose first call takes longer than most commands. */
export function withSeparators(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** "maxHealth", "max_health" and "MaxHealth" all become "Max health". */
export function humanize(identifier: string): string {
  const words = identifier
    // Unreal's mark of a boolean, and Unity's of a member.
    .replace(/^(b(?=[A-Z][a-z])|m_(?=[A-Za-z]{3}))/, '')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    // "XPMultiplier" is two words, but "NPCs" is one.
    .replace(/([A-Z]{2})([A-Z][a-z]{2})/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .trim()
    .toLowerCase()
  return words ? capitalize(words) : identifier
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** "a, b or c"; a long list ends in "or 4 more". */
export function listOf(items: readonly string[], conjunction: 'and' | 'or' = 'and', most = 6): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`
}

export function truncate(text: string, length = 60): string {
  if (text.length <= length) return text
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

/** Shortens text from another program to one line, without terminal control characters. */
export function oneLine(text: string, length = 120): string {
  return truncate(text.replace(/\p{Cc}+/gu, ' ').trim(), length)
}

/** Orders by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

export function singular(word: string): string {
  if (word === 'children') return 'child'
  if (/(ss|us|is)$/.test(word)) return word
  return word.replace(/ies$/, 'y').replace(/(?<=x|ch|sh|ss|[nt]us)es$|s$/, '')
}

/** `wanted`, or the first of `wanted2`, `wanted3`... that is not taken. */
export function freeName(wanted: string, taken: readonly string[], separator = ''): string {
  let name = wanted
  for (let count = 2; taken.includes(name); count++) name = `${wanted}${separator}${count}`
  return name
}

export function camelCase(words: readonly string[]): string {
  return words.map((word, index) => (index > 0 ? capitalize(word) : word)).join('')
}

/** An ISO 8601 time as the user's locale writes it. */
export function formatMoment(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}
