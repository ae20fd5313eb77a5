/** Splits at spaces outside double quotes. Nothing else is special, so a Windows path needs no escapes. */
export function splitCommand(line: string): string[] {
  return line.match(/(?:"[^"]*"?|[^\s"])+/g)?.map((word) => word.replaceAll('"', '')) ?? []
}

export function joinCommand(words: readonly string[]): string {
  return words.map((word) => (/\s|^$/.test(word) ? `"${word}"` : word)).join(' ')
}
