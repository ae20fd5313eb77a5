// Small saves of two games: Eternal, which the sample game plays, and Lantern, which has no project yet.

export const [ANNA, BORIS] = ['7c1e52a4-93bd-4f60-8a17-d2e5b6c40f39', 'e08b6d71-25fa-4c93-b4d8-61a7f3c92e05']

export function eternalSave(changes: object = {}, potionChanges: object = {}) {
  const instanceId = '6F06E34D09398D83055A4144438B11AB'
  return {
    characterId: '4B7E19C2A05D4F38916C2E7AD3B8F041',
    accountId: '9D23F6A1C47B4E0588A1B5C63E7F2D90',
    characterName: 'Søren',
    playerClassTemplateId: 'Class.Warrior',
    craftingResource: 10,
    playTimeSeconds: 60,
    items: [{ instanceId, itemId: 'Potion_Health', stackCount: 3, itemLevel: 1, ...potionChanges }],
    inventorySlots: [{ instanceId, topLeftIndex: 0 }],
    equipmentSlots: [],
    worldMapProgress: { currentNodeId: 'Hearthwick' },
    saveVersion: 3,
    saveTimestamp: '2026.03.14-09.26.53',
    ...changes,
  }
}

export function lanternSave(changes: object = {}) {
  return {
    version: 1,
    accountId: ANNA,
    savedAt: '2026-03-14T09:26:53Z',
    name: 'Keeper',
    coins: 40,
    bag: [
      { id: 'oil', count: 6 },
      { id: 'rope', count: 1 },
    ],
    ...changes,
  }
}
