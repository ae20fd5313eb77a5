// The lines that git, Perforce and our own merge driver put around what they could not merge.

export interface MarkedTexts {
  ours: string
  theirs: string
  /** Absent unless every conflict shows what it started from. */
  base?: string | undefined
}

export interface MarkedConflict extends MarkedTexts {
  /** Of the first marker. */
  line: number
}

export const CONFLICT_ADVICE = 'Resolve it in the editor, or with "preset-studio resolve".'

type Section = keyof MarkedTexts

/** No line of valid JSON can begin like one of these. The first that fits counts. */
const MARKERS: readonly [RegExp, Section | 'all'][] = [
  [/^(<{7,}( |$))/, 'ours'],
  [/^(\|{7,}( |$)|>>>> ORIGINAL)/, 'base'],
  [/^(={7,}$|==== THEIRS)/, 'theirs'],
  [/^==== YOURS/, 'ours'],
  [/^(>{7,}( |$)|<<<<$)/, 'all'],
]

/** A quick test that spares decoding a file: it is true of every file with a conflict. */
export function mayHoldConflict(content: { includes: (text: string) => boolean }): boolean {
  // A search stops at every match of its first character, and line ends are everywhere.
  return content.includes('====') && content.includes('\n====')
}

/** Each side's whole text. Nothing unless there is a conflict with both its sides and its end. */
export function readConflictMarkers(text: string): MarkedConflict | undefined {
  const texts = { base: '', ours: '', theirs: '' }
  const counts = { base: 0, ours: 0, theirs: 0, all: 0 }
  let section: Section | 'all' = 'all'
  let first: number | undefined
  for (const [index, line] of linesOf(text).entries()) {
    const next = MARKERS.find(([marker]) => marker.test(line.trimEnd()))?.[1]
    if (next) first ??= index + 1
    if (next) counts[(section = next)]++
    else if (section !== 'all') texts[section] += line
    else for (const side of ['base', 'ours', 'theirs'] as const) texts[side] += line
  }
  if (!first || counts.all === 0 || counts.ours !== counts.all || counts.theirs !== counts.all)
    return undefined
  return { ...texts, base: counts.base === counts.all ? texts.base : undefined, line: first }
}

/** One conflict in git's style, from the first line that differs to the last. Its texts have "\n" for line ends. */
export function withConflictMarkers({ base, ours, theirs }: MarkedTexts): string {
  const whole = (text: string): string[] => linesOf(text.endsWith('\n') ? text : `${text}\n`)
  const lines = whole(ours)
  const others = [theirs, base].flatMap((text) => (text === undefined ? [] : [whole(text)]))
  const shortest = Math.min(lines.length, ...others.map(({ length }) => length))
  const agreeAt = (index: number): boolean => others.every((other) => other.at(index) === lines.at(index))
  let [head, tail] = [0, 0]
  while (head < shortest && agreeAt(head)) head++
  while (head + tail < shortest && agreeAt(-1 - tail)) tail++
  const middle = (all: string[] = []): string => all.slice(head, all.length - tail).join('')
  return [
    lines.slice(0, head).join(''),
    `<<<<<<< ours\n${middle(lines)}`,
    base === undefined ? '' : `||||||| base\n${middle(others[1])}`,
    `=======\n${middle(others[0])}>>>>>>> theirs\n`,
    lines.slice(lines.length - tail).join(''),
  ].join('')
}

/** With their line ends. */
function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/)
}
