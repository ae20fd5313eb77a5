// A made-up Godot game that shares no field with the sample.

export const ITEM_TABLE = `id,name,width,height,max_stack,slot
scout_rifle,Scout Rifle,4,2,1,weapon
flare_pistol,Flare Pistol,2,2,1,weapon
rail_hammer,Rail Hammer,2,4,1,weapon
miner_helmet,Miner Helmet,2,2,1,head
leather_armor,Leather Armor,2,3,1,body
door_shield,Door Shield,2,3,1,off_hand
work_gloves,Work Gloves,2,2,1,hands
trail_boots,Trail Boots,2,2,1,feet
copper_ring,Copper Ring,1,1,1,ring
hunting_knife,Hunting Knife,1,2,1,weapon
water_flask,Water Flask,1,1,5,
field_book,Field Book,2,2,1,
vault_key,Vault Key,1,1,1,
salt_crystal,Salt Crystal,1,1,40,
old_coin,Old Coin,1,1,999,
`

const item = (item_id: string, amount = 1) => ({ item_id, amount, condition: 85, mods: [] })
const at = (x: number, y: number, id: string, amount?: number) => ({
  ...item(id, amount),
  cell: `Vector2i(${x}, ${y})`,
})

export const SAVE = {
  account_id: '3f2b8c1e-5a47-4d09-9b63-e1c07a52d8f4',
  name: 'Marisol',
  saved_at: '2026-03-14T18:22:05Z',
  stats: { level: 14, xp: 5200, health: 80, credits: 640 },
  equipment: {
    weapon: item('rail_hammer'),
    off_hand: item('door_shield'),
    head: item('miner_helmet'),
    body: item('leather_armor'),
    hands: null,
    feet: item('trail_boots'),
    ring: item('copper_ring'),
  },
  backpack: {
    size: 'Vector2i(12, 6)',
    items: [
      { ...at(0, 0, 'scout_rifle'), mods: [{ mod: 'Long scope', tier: 2 }] },
      at(4, 0, 'flare_pistol'),
      at(6, 0, 'hunting_knife'),
      at(10, 0, 'water_flask', 3),
      at(11, 0, 'water_flask', 5),
      at(0, 2, 'work_gloves'),
      at(2, 2, 'field_book'),
      at(10, 5, 'vault_key'),
      at(11, 5, 'old_coin', 120),
    ],
  },
  storage: {
    size: 'Vector2i(20, 5)',
    items: [
      at(0, 0, 'leather_armor'),
      at(2, 0, 'door_shield'),
      at(4, 0, 'scout_rifle'),
      at(8, 0, 'miner_helmet'),
      at(10, 0, 'rail_hammer'),
      at(0, 3, 'trail_boots'),
      at(18, 0, 'salt_crystal', 40),
      at(19, 0, 'salt_crystal', 12),
    ],
  },
  quests: { find_the_well: 'done', fix_the_pump: 'active' },
}
