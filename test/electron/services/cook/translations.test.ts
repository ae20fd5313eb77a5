import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkProject } from '#services/check/check'
import { exportTranslations } from '#services/cook/translations/export'
import { importTranslations } from '#services/cook/translations/import'
import { renamePreset } from '#services/library/manage'
import { editCards } from '#services/library/save'
import { mergeCard } from '#services/vcs/file-merge'
import { editCardText, newCardText, parseCard } from '#shared/formats/preset/card'
import { withTranslations } from '#shared/formats/preset/translations'
import { minimalProject } from '#test/support/project'

async function setUp(card = {}) {
  const folder = minimalProject({ locales: ['de', 'ja', 'pt-BR'] })
    .addPreset('Knight', {}, { description: 'Strong', ...card })
    .addPreset('Fixture', {}, { availability: 'Hidden' })
  const project = await folder.open()
  return {
    folder,
    project,
    texts: (name = 'Knight') => folder.json(`library/${name}/preset.json`).translations,
    async exported(file: string, locale?: string) {
      await exportTranslations(project, { out: folder.path(file), locale })
      return readFileSync(folder.path(file), 'utf8')
    },
    imported(file: string, content: string | Buffer) {
      writeFileSync(folder.path(file), content)
      return importTranslations(project, { file: folder.path(file) })
    },
    stale: async () =>
      (await checkProject(project)).findings
        .filter(({ code }) => code === 'stale-translation')
        .map(({ path }) => path),
  }
}

test('a PO file goes out and comes back; a changed source makes it stale until a translator confirms it', async () => {
  const { folder, project, texts, exported, imported, stale } = await setUp()
  expect((await checkProject(project)).findings.map(({ preset, code }) => `${preset} ${code}`)).toEqual(
    Array(3).fill('Knight missing-translation'),
  )
  await folder.run('translations', 'export', '--out', 'out.po', '--locale', 'pt_br')
  const sent = folder.read('out.po')
  expect(sent).toMatch(/Language: pt_BR[^]*msgctxt "Knight.description"\nmsgid "Strong"\nmsgstr ""/)
  expect(sent).not.toContain('Fixture')
  folder.write('out.po', sent.replace('"Strong"\nmsgstr ""', '"Strong"\nmsgstr "Forte \\"e\\"\\nbom"'))
  expect((await folder.run('translations', 'import', 'out.po')).stdout).toContain('Imported 1 translation.')
  expect(texts()['pt-BR'].description).toBe('Forte "e"\nbom')

  await editCards(project, [{ name: 'Knight', set: { description: 'Mighty' } }])
  const again = await exported('pt-BR.po')
  expect(again).toContain('#, fuzzy\n#| msgid "Strong"')
  expect((await imported('back.po', again)).written).toEqual([])
  expect(await stale()).toEqual(['/translations/pt-BR/description'])
  await imported('back.po', again.replace('#, fuzzy\n', ''))
  expect(await stale()).toEqual([])

  await expect(imported('cut.po', again.slice(0, again.lastIndexOf('bom')))).rejects.toThrow('cut short')
  await expect(imported('fr.po', again.replace('pt_BR', 'fr'))).rejects.toThrow('"fr" is not among')
  await expect(exported('any.po')).rejects.toThrow('holds one language')
})

test.each(['=1+1', '-dash', "'=quoted", '007', 'TRUE', '1/2', 'a;=b', 'two\nlines, "quoted"', "'Tis"])(
  'the text %j stays text in a spreadsheet, and comes back as it was',
  async (text) => {
    const sent = await setUp({ description: text, translations: { de: { description: text } } })
    const csv = await sent.exported('all.csv')
    expect(csv).not.toMatch(/,"?[=\-\d]|,TRUE|,a;/)
    const other = await setUp({ description: text })
    await other.imported('all.csv', csv)
    expect(other.texts()).toEqual({ de: { description: text, translatedFrom: { description: text } } })
  },
)

const SHEET = 'Key;Source;DE\r\nKnight.description;Strong;"Kräftig; zäh"\r\n;;\r\n'

test.each([
  ['Windows-1252', Buffer.from(SHEET, 'latin1')],
  ['UTF-16 with tabs', Buffer.from('\ufeffde\tkey\r\nKräftig; zäh\tKnight.description', 'utf16le')],
  ['a heading in words', SHEET.replace('DE', 'German')],
  ['a title and a hint', `sep=;\nOur game, batch 2\n\n${SHEET}`],
])('a sheet is read with %s', async (_, content) => {
  const { imported, texts } = await setUp()
  await imported('back.csv', content)
  expect(texts().de.description).toBe('Kräftig; zäh')
})

test.each([
  ['key,ja\nKnight.description,???', 'CSV UTF-8'],
  [Buffer.from('key,ja\nKnight.description,\x8b\xad\x82\xa2', 'latin1'), 'CSV UTF-8'],
  ['key,de\nKnight.description,a\nKnight.description,b', 'twice'],
  ['key,de\nKnight.description,a,b', 'more cells'],
  ['key,Deutsch\nKnight.description,a', 'no column named de'],
  ['key,de\nNobody.description,a', 'names a card'],
])('a sheet that cannot be trusted changes nothing (%#)', async (content, message) => {
  const { imported, texts } = await setUp()
  await expect(imported('back.csv', content)).rejects.toThrow(message)
  expect(texts()).toBeUndefined()
})

test('a sheet that was out while the card changed neither hides that nor undoes newer work', async () => {
  const { project, texts, exported, imported, stale } = await setUp({
    translations: { de: { description: 'Stark' } },
  })
  await editCards(project, [{ name: 'Knight', set: { description: 'Mighty' } }])
  const csv = await exported('all.csv')
  await imported('back.csv', csv)
  expect(await stale()).toEqual(['/translations/de/description'])
  await imported('back.csv', csv.replace(',de\r\n', ',\r\n'))
  expect(await stale()).toEqual([])

  await renamePreset(project, 'Knight', 'Paladin')
  const { notes } = await imported('late.csv', 'key,source,de,ja\nKnight.description,Strong,Kräftig,強い')
  expect(notes).toHaveLength(2)
  expect(texts('Paladin')).toMatchObject({ de: { description: 'Stark' }, ja: { description: '強い' } })
  expect(await stale()).toEqual(['/translations/ja/description'])
})

test('translations into different languages merge cleanly', () => {
  const translated = (card: string, locale: string, text: string) =>
    editCardText(card, {
      translations: withTranslations(parseCard(card), [{ locale, field: 'displayName', text }]),
    })
  const merged = (base: string, ours: string, theirs: string) => {
    const merge = mergeCard({ base, ours, theirs })
    expect(merge.decisions.filter(({ conflict }) => conflict)).toEqual([])
    return Object.keys(parseCard(merge.resolve({}, 'ours').result).translations ?? {}).sort()
  }
  const plain = newCardText('Knight')
  const german = translated(plain, 'de', 'Ritter')
  expect(merged(plain, german, translated(plain, 'ja', '騎士'))).toEqual(['de', 'ja'])
  expect(merged(german, translated(german, 'de', 'Recke'), translated(german, 'ja', '騎士'))).toEqual([
    'de',
    'ja',
  ])
  expect(merged(german, translated(german, 'de', ''), translated(german, 'ja', '騎士'))).toEqual(['ja'])
})

test('missing translations are grouped under the tag of their language', async () => {
  const { folder } = await setUp()
  const { json } = await folder.run('check', '--by-cause', '--json')
  expect(json.causes.map(({ title }) => title.split(' › ')[1])).toEqual(['de', 'ja', 'pt-BR'])
})
