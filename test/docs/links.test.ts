import { ROOT } from '#test/support/folder'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const DOCS = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((file) =>
  join(ROOT, 'docs', file),
)
const README = join(ROOT, 'README.md')
const PAGES = [README, ...DOCS.filter((file) => file.endsWith('.md'))]

const prose = (page: string) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '')

/** As GitHub derives them from the headings. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const LINKS = PAGES.flatMap((page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
)

it('has no link to a missing file or heading', () => {
  expect(LINKS).not.toEqual([])
  expect(
    LINKS.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([])
})

it('has no page or picture that nothing links to', () => {
  const linked = new Set(LINKS.filter(({ page, target }) => page !== target).map(({ target }) => target))
  expect(DOCS.filter((file) => /\.(md|png)$/.test(file) && !linked.has(file))).toEqual([])
})
