import { groupBy } from '../../base/group-by'
import { countOf } from '../../base/wording'
import type { Change } from '../../diff/change'
import { overviewOf, titleOf, totalOf, type LibraryDiff, type PresetDiff } from './library-diff'

/** A pull request's description has a size limit, and nobody reads on past this. */
const MAX_CHANGES_PER_PRESET = 50

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }
const ZERO_WIDTH_SPACE = '&#8203;'

/** The lines of a page for a pull request. */
export function libraryDiffMarkdown(diff: LibraryDiff): string[] {
  return [
    '## Presets',
    '',
    asText(totalOf(diff)),
    ...overviewOf(diff).flatMap(([heading, lines]) => [
      '',
      `### ${heading}`,
      '',
      ...lines.map((line) => `- ${asText(line)}`),
    ]),
    ...diff.presets.filter(({ changes }) => changes.length > 0).flatMap(presetLines),
  ]
}

function presetLines(preset: PresetDiff): string[] {
  const shown = preset.changes.slice(0, MAX_CHANGES_PER_PRESET)
  const more = preset.changes.length - shown.length
  const item = ({ message }: Change): string => `- ${asText(message)}`
  return [
    '',
    `### ${asText(titleOf(preset))}`,
    '',
    ...[...groupBy(shown, ({ section }) => section)].flatMap(([section, changes]) =>
      changes.every(({ place }) => place === section)
        ? changes.map(item)
        : [`- **${asText(section)}**`, ...changes.map((change) => `  ${item(change)}`)],
    ),
    ...(more > 0 ? [`- and ${countOf(more, 'more change')}`] : []),
  ]
}

/** One line that renders as it reads: no markup, link, image or emoji, and no mention of a person or an issue. */
function asText(text: string): string {
  return (
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .replace(/[\\`*[\]|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=]|(?<=^\d+)[.)]/gu, '\\$&')
      .replace(/[&<>]/g, (character) => ENTITIES[character] ?? '')
      // Hosts look for these after Markdown is rendered, so an escape would not stop them.
      .replace(/[@#](?=\w)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`)
  )
}
