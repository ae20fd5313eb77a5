// A tiny game of the test's own. Its saves boil down to a few facts, which is all that the model knows.

import { startFakeBridge } from '#test/support/fake-bridge'

export const ITEMS = ['potion', 'sword', 'gem'] as const
export const FACTS = ['gold', 'level', 'hero', ...ITEMS] as const
export type Fact = (typeof FACTS)[number]
/** An item's fact is its count, and 0 if the bag has none. The hero's name is a number too, and 0 if it is reset. */
export type Facts = Readonly<Record<Fact, number>>

export const ACCOUNT_ID = '7D3F9A1C55E04B28A6C1F09B3E72D4A8'
/** Identity that the project has no rule for until `DEVICE_RULE` is added. */
export const DEVICE = 'desk-of-ada'
export const DEVICE_RULE = { id: 'device', label: 'Device', paths: ['/device'], mode: 'reset' }
export const FIRST_FACTS: Facts = { gold: 1, level: 1, hero: 1, potion: 1, sword: 0, gem: 0 }
export const CURRENT_VERSION = 2

export const SETTINGS = {
  name: 'Tiny',
  save: { version: { path: '/version', current: CURRENT_VERSION } },
  collections: { bag: { path: '/bag', noun: 'item', key: ['id'], catalog: { table: 'items', id: 'id' } } },
  strip: [
    { id: 'account', label: 'Account', paths: ['/accountId'], mode: 'reset' },
    { id: 'hero', label: 'Name', paths: ['/hero'], mode: 'reset', optional: true, search: false },
  ],
  migrations: [{ from: 1, to: 2, steps: [{ op: 'rename', path: '/coins', to: 'gold' }] }],
}

export const CATALOG = { formatVersion: 1, tables: { items: ITEMS.map((id) => ({ id })) } }

const goldField = (version: number) => (version === 1 ? 'coins' : 'gold')

export function saveText(facts: Facts, version: number, accountId = ACCOUNT_ID) {
  const bag = ITEMS.filter((id) => facts[id] > 0).map((id) => ({ id, count: facts[id] }))
  const hero = facts.hero === 0 ? '' : `Hero ${facts.hero}`
  const save = {
    version,
    accountId,
    device: DEVICE,
    hero,
    [goldField(version)]: facts.gold,
    level: facts.level,
    bag,
  }
  return `${JSON.stringify(save, null, 2)}\n`
}

/** Reads as the game does: gold in the field of another version is not there. */
export function readSaveText(text: string): { facts: Facts; version: number; accountId: string } {
  const save = JSON.parse(text)
  const countOf = (item: string) => {
    // A renamed id starts with the old one. An item that is there under both has no count.
    const [stack, twin] = save.bag.filter(({ id }: { id: string }) => id.startsWith(item))
    return twin ? NaN : (stack?.count ?? 0)
  }
  const facts = {
    ...(Object.fromEntries(ITEMS.map((item) => [item, countOf(item)])) as Facts),
    gold: 'coins' in save && 'gold' in save ? NaN : save[goldField(save.version)],
    level: save.level,
    hero: Number(save.hero.slice('Hero '.length)),
  }
  return { facts, version: save.version, accountId: save.accountId }
}

/** The running game. It has a character of its own, and holds a played one in its place until that is left. */
export class Game {
  private own = FIRST_FACTS
  private played: { facts: Facts; stamp: unknown; ids: string[] } | undefined

  get facts() {
    return this.played?.facts ?? this.own
  }

  /** Items keep the ids that they were played with. Any other has its first id, as in an older build. */
  get save() {
    const save = JSON.parse(saveText(this.facts, CURRENT_VERSION))
    for (const item of save.bag) item.id = this.played?.ids.find((id) => id.startsWith(item.id)) ?? item.id
    return `${JSON.stringify(save, null, 2)}\n`
  }

  set(fact: Fact, value: number) {
    if (this.played) this.played.facts = { ...this.facts, [fact]: value }
    else this.own = { ...this.own, [fact]: value }
  }

  loadOwnCharacter() {
    this.played = undefined
  }

  /** Serves one sequence after another, so that the test opens one port. */
  restart() {
    this.own = FIRST_FACTS
    this.played = undefined
  }

  static async start() {
    const game = new Game()
    await startFakeBridge({
      game: SETTINGS.name,
      methods: {
        capture: ({ reply }) => reply({ save: game.save, stamp: game.played?.stamp }),
        play({ params, reply }) {
          const ids = JSON.parse(String(params.save)).bag.map(({ id }: { id: string }) => id)
          game.played = { facts: readSaveText(String(params.save)).facts, stamp: params.stamp, ids }
          reply({})
        },
      },
    })
    return game
  }
}
