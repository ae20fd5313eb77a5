import { ArtIndex, imageNamesOf } from '#shared/formats/project/art'
import { expect, test } from 'vitest'

const index = new ArtIndex([
  'T_Axe_01.png',
  'T_UI_Lantern.PNG',
  'hand_axe.jpg',
  'stone.webp',
  '5ab8-icon.webp',
  '11_2.png',
  'items/7.png',
  'spells/7.png',
  'old/stone.png',
  'Épée.png'.normalize('NFD'),
])

test.each([
  [{ id: 'a', icon: '/Game/UI/T_Axe_01.T_Axe_01' }, 'T_Axe_01.png'],
  [{ id: 'a', icon: "/Script/Engine.Texture2D'/Game/UI/t_axe_01.t_axe_01'" }, 'T_Axe_01.png'],
  [{ id: 'a', icon: `Texture2D'"/Game/UI/T_Axe_01.T_Axe_01"'` }, 'T_Axe_01.png'],
  [{ id: 'a', iconBrush: { size: { x: 7 }, resourceObject: '/Game/T_Axe_01.T_Axe_01' } }, 'T_Axe_01.png'],
  [{ id: 'a', image: 'Assets\\old\\Stone.tga' }, 'old/stone.png'],
  [{ id: 'stone', icon: 'hand_axe.png' }, 'hand_axe.jpg'],
  [{ id: 'stone', icon: 'None' }, 'stone.webp'],
  [{ id: 'AXE_01' }, 'T_Axe_01.png'],
  [{ id: 'Item.Tool.Lantern' }, 'T_UI_Lantern.PNG'],
  [{ id: 'base:stone' }, 'stone.webp'],
  [{ id: '5AB8' }, '5ab8-icon.webp'],
  [{ id: 'hax', name: 'Hand Axe' }, 'hand_axe.jpg'],
  [{ id: 'épée' }, 'Épée.png'.normalize('NFD')],
  [{ id: 7 }, 'items/7.png'],
  [{ id: '1_12' }, undefined],
  [{ id: 'Rank.7' }, undefined],
  [{ id: 'axe', material: 'stone' }, undefined],
])('%j has the image %s', (entry, file) => {
  expect(index.find(imageNamesOf(entry, undefined, 'items'))).toBe(file)
})
