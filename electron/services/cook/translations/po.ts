import { messageOf, StudioError } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser'
import { decodeText } from '../../storage/files/text'
import { splitMessageKey, type Message, type MessageFile } from './message'

const HINTS = {
  displayName: "A character's name in the menu.",
  description: "A character's description in the menu.",
}

/** The key is the context, so that two cards may translate one text differently. A stale text is fuzzy. */
export function writePo(game: string, locale: string, messages: readonly Message[]): Buffer {
  const entryOf = ({ key, source = '', text, needsReview, previousSource }: Message): GetTextTranslation => ({
    msgctxt: key,
    msgid: source,
    msgstr: [text],
    comments: {
      extracted: HINTS[splitMessageKey(key)?.field ?? 'description'],
      ...(needsReview && { flag: 'fuzzy', previous: `msgid ${JSON.stringify(previousSource ?? '')}` }),
    },
  })
  const headers = {
    'Project-Id-Version': game.replace(/\s+/g, ' '),
    Language: locale.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
  }
  const translations = Object.fromEntries(
    messages.map(entryOf).map((entry) => [entry.msgctxt, { [entry.msgid]: entry }]),
  )
  return po.compile({ charset: 'utf-8', headers, translations })
}

/** `localeOf` gets what the header says, if anything. */
export function readPo(bytes: Buffer, localeOf: (stated: string | undefined) => string): MessageFile {
  const { headers, translations } = parse(decodeText(bytes).text)
  const entries = Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== '')
  if (entries.length === 0) throw new StudioError('unreadable', 'The file has no entries.')
  const locale = localeOf(headers?.Language?.trim() || undefined)
  // A fuzzy entry is a tool's guess, or a stale text that nobody has looked at.
  const fuzzy = new Set(entries.filter(({ comments }) => /\bfuzzy\b/.test(comments?.flag ?? '')))
  return {
    messages: entries
      .filter((entry) => !fuzzy.has(entry))
      .map(({ msgctxt, msgid, msgstr }) => ({
        key: msgctxt ?? msgid,
        locale,
        source: msgid,
        text: msgstr?.[0] ?? '',
        needsReview: false,
      })),
    notes:
      fuzzy.size > 0 ? [`Left out, as still marked fuzzy: ${countOf(fuzzy.size, 'entry', 'entries')}.`] : [],
  }
}

function parse(text: string): GetTextTranslations {
  // The parser takes a text that is never closed for a whole one.
  const lines = text.split(/\r\n?|\n/)
  const line = lines.findIndex((each) => /^\s*(msg\S+\s*)?"(\\.|[^"\\])*\\?$/.test(each)) + 1
  if (line > 0)
    throw new StudioError('unreadable', `Line ${line} lacks its closing quote. The file may be cut short.`, {
      line,
    })
  try {
    return po.parse(lines.join('\n'))
  } catch (error) {
    throw new StudioError('unreadable', `This is not a valid PO file. ${messageOf(error)}`)
  }
}
