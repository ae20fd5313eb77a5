import { expect, type Locator, type Page } from '@playwright/test'

export const KNIGHT = 'library/Ashen_Knight/payload.json'

export async function showTab(page: Page, name: string) {
  await page.getByRole('tab', { name, exact: true }).click()
  await expect(page.getByRole('tab', { name, exact: true })).toHaveAttribute('aria-selected', 'true')
}

/** An item's tile, whose name is as in "Iron Sallet, Head". */
export const tile = (page: Page, name: string) => page.locator('.item-sheet').getByRole('button', { name })

export const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' })

export const problems = (page: Page) => page.getByRole('region', { name: 'Problems' })

export const unsavedMark = (page: Page) =>
  page.getByRole('region', { name: 'Open preset' }).getByText('Unsaved', { exact: true })

/** Leaves the button down, so that a test can look at the preview before `page.mouse.up()`. */
export async function dragOver(from: Locator, to: Locator, position?: { x: number; y: number }) {
  const { mouse } = from.page()
  await from.hover()
  const box = (await from.boundingBox())!
  await mouse.down()
  await mouse.move(box.x + box.width / 2 + 8, box.y + box.height / 2)
  await to.hover({ force: true, position })
}

export async function drag(from: Locator, to: Locator) {
  await dragOver(from, to)
  await from.page().mouse.up()
}

/** Picks from the search list that is open. */
export async function pickByName(page: Page, words: string, name = words) {
  const popup = page.getByRole('dialog')
  await popup.getByRole('textbox').fill(words)
  await popup.getByRole('option', { name }).first().click()
}
