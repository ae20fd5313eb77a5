import { rmSync } from 'node:fs'
import { expect, test } from './support/studio'
import { inspector, KNIGHT, showTab, tile } from './support/views'

const picture = (studio, width: number, type: string) =>
  studio.page.evaluate(
    ([width, type]) => Object.assign(document.createElement('canvas'), { width }).toDataURL(type),
    [width, type],
  )

test("the game's art replaces glyphs, follows the folder, and falls back where it is damaged", async ({
  studio,
}) => {
  const { page } = studio
  const save = studio.json(KNIGHT)
  const [first, second] = save.equipmentSlots.map(({ instanceId }) => {
    const { itemId } = save.items.find((item) => item.instanceId === instanceId)
    return studio.json('catalog.json').tables.items.find(({ id }) => id === itemId)
  })
  const paint = async (file: string, width: number, type: string) =>
    studio.write(file, Buffer.from((await picture(studio, width, type)).split(',')[1], 'base64'))
  const image = tile(page, first.name).first().locator('img')

  await showTab(page, 'Character')
  await paint(`art/T_${first.id.toUpperCase()}.png`, 20, 'image/png')
  studio.write(`art/${second.id}.png`, 'not an image')
  studio.edit('preset-project.json', (settings) => (settings.art = { folder: 'art' }))
  await expect(image).toHaveJSProperty('naturalWidth', 20)
  await expect(tile(page, second.name).first().locator('svg.item-glyph')).toBeVisible()
  await image.click()
  await expect(inspector(page).locator('img')).toHaveJSProperty('naturalWidth', 20)

  await paint(`art/${first.id}.webp`, 30, 'image/webp')
  await expect(image).toHaveJSProperty('naturalWidth', 30)
  await paint(`art/${first.id}.webp`, 40, 'image/webp')
  await expect(image).toHaveJSProperty('naturalWidth', 40)
  rmSync(studio.path('art'), { recursive: true })
  await expect(tile(page, first.name).first().locator('svg.item-glyph')).toBeVisible()
})
