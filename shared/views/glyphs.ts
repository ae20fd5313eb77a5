import { humanize } from '../base/wording'

/** The pictures that the editor can draw for an item with no art, and the other words that call for each. */
const SYNONYMS = {
  sword: 'blade sabre saber katana longsword greatsword weapon',
  dagger: 'knife stiletto scabbard',
  axe: 'hatchet',
  mace: 'hammer maul club',
  bow: 'crossbow longbow',
  staff: 'spear polearm',
  wand: 'sceptre scepter rod',
  scythe: 'sickle',
  gun: 'rifle pistol shotgun',
  shield: 'buckler',
  quiver: 'arrow arrows ammo magazine cartridges',
  book: 'tome grimoire',
  lantern: 'lamp torch',
  helm: 'helmet hood hat cap head headwear mask',
  crown: 'circlet',
  armour: 'armor chest cuirass coat jacket vest body',
  robe: 'shroud cloak',
  gloves: 'gauntlets hands bracers',
  boots: 'shoes feet',
  belt: 'sash waist',
  amulet: 'necklace pendant neck charm talisman',
  ring: '',
  potion: 'elixir consumable med',
  flask: 'bottle vial drink',
  scroll: 'map letter',
  bomb: 'grenade',
  key: '',
  coin: 'token gold money cash',
  gem: 'crystal shard jewel dust',
  ore: 'scrap ingot stone whetstone material',
  hide: 'pelt cloth',
  bell: 'clapper',
  tablet: 'plate',
  rune: 'glyph sigil',
  bag: 'backpack pouch sack container pockets',
} as const

export type Glyph = keyof typeof SYNONYMS

const BY_WORD = new Map(
  Object.entries(SYNONYMS).flatMap(([glyph, others]) =>
    [glyph, ...others.split(' ').filter(Boolean)].map((word) => [word, glyph as Glyph] as const),
  ),
)

/** These yield to a more exact word, as in "armor_helmet". */
const CATEGORY = /^(armou?r|weapon)$/

/** The glyph for the first known word in the first text that has one. */
export function glyphFor(texts: readonly unknown[]): Glyph | undefined {
  for (const text of texts) {
    if (typeof text !== 'string') continue
    const words = humanize(text)
      .toLowerCase()
      .split(/[^a-z]+/)
    const glyph = [...words.filter((word) => !CATEGORY.test(word)), ...words]
      .map((word) => BY_WORD.get(word))
      .find(Boolean)
    if (glyph) return glyph
  }
  return undefined
}
