import { StudioError } from '#shared/base/errors'
import { valueAt } from '#shared/json/value'
import type { Row, Sheet } from './rows'
import { readUnrealText } from './unreal-text'

const SETTING = /^\s*([-+.]?)\s*(GameplayTagList|GameplayTagRedirects|GameplayTagTableList)\s*=\s*(.*?)\s*$/i

export function isTagList(text: string): boolean {
  return /^\s*(\[\/Script\/GameplayTags\.|[-+.]?GameplayTagList\s*=)/im.test(text)
}

/** Reads DefaultGameplayTags.ini, or a file from Config/Tags. */
export function readTagList(text: string): Sheet {
  const rows = new Map<string, Row>()
  const notes: string[] = []
  const redirects = new Map<string, { from: string; to: string }>()
  text.split(/\r\n?|\n/).forEach((content, index) => {
    const [, sign, setting, written = ''] = SETTING.exec(content) ?? []
    const line = index + 1
    const value = readUnrealText(written)
    const field = (name: string): string => String(valueAt(value, [name], true) ?? '')
    if (!setting) return
    if (/TableList/i.test(setting))
      notes.push(`More tags are in the DataTable ${written}. Export and import it too.`)
    else if (/Redirects/i.test(setting)) {
      const [from, to] = [field('OldTagName'), field('NewTagName')]
      if (sign === '-') redirects.delete(from.toLowerCase())
      else if (from && to) redirects.set(from.toLowerCase(), { from, to })
    } else if (!field('Tag')) {
      throw new StudioError(
        'unreadable',
        `Line ${line} should hold a tag, as in (Tag="A.B",DevComment="").`,
        { line },
      )
    } else if (sign === '-') rows.delete(field('Tag').toLowerCase())
    else {
      const cells = new Map([
        ['Tag', field('Tag')],
        ['DevComment', field('DevComment')],
      ])
      rows.set(field('Tag').toLowerCase(), { line, cells })
    }
  })
  return {
    format: 'tags',
    columns: ['Tag', 'DevComment'],
    idColumn: 'Tag',
    rows: [...rows.values()],
    redirects: [...redirects.values()],
    notes,
  }
}
