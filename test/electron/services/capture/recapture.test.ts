import { applyCapture, capturePreset } from '#services/capture/apply'
import { planCapture } from '#services/capture/plan'
import { newStamp, recordPlay } from '#services/library/plays'
import { undoChange } from '#services/library/undo'
import {
  carry,
  changed,
  drop,
  itemOf,
  KNIGHT,
  regenerateIds,
  set,
  wear,
  type Action,
} from '#test/support/characters'
import { sampleProject } from '#test/support/project'
import { expect, it } from 'vitest'

const name = 'Ashen_Knight'
const PAYLOAD = `library/${name}/payload.json`
const EDITED = changed(KNIGHT, carry('Potion_Mana', 1, 5, 5), carry('Bomb_Pitch', 3, 6))

async function setUp() {
  const files = sampleProject()
  files.write(`library/${name}/capture.json`, KNIGHT)
  files.write(PAYLOAD, EDITED)
  const project = await files.open()
  const capture = (text: string, stamp?: string) =>
    capturePreset(project, { name, save: { text, origin: 'a test', stamp } })
  const has = (itemId: string) => itemOf(files.json(PAYLOAD), itemId) !== undefined
  function play(played = name) {
    const stamp = newStamp()
    recordPlay(project, { name: played, stamp, save: files.read(`library/${played}/payload.json`) })
    return stamp
  }
  return { files, project, play, capture, has }
}

it.each<[string, Action[]]>([
  ['keeps', []],
  ['regenerates', [regenerateIds()]],
])(
  'in a game that %s ids, drunk potions stay gone and the original character still keeps edits',
  async (_, load) => {
    const { files, play, capture, has } = await setUp()
    const stamp = play()
    files.write(PAYLOAD, changed(EDITED, set({ characterName: 'Edited during play' })))
    await capture(changed(EDITED, ...load, drop('Potion_Mana'), set({ playTimeSeconds: 52400 })), stamp)
    expect([has('Potion_Mana'), has('Bomb_Pitch')]).toEqual([false, true])

    const { findings } = await capture(
      changed(KNIGHT, wear('Slot.Head', 'Crown_Rime', 2), set({ playTimeSeconds: 60000 })),
    )
    expect([has('Potion_Mana'), has('Bomb_Pitch'), has('Crown_Rime')]).toEqual([false, true, true])
    expect([files.json(PAYLOAD).characterName, findings]).toEqual(['Edited during play', []])
  },
)

it('captures twice from one sitting without a conflict, and again after an undo', async () => {
  const { project, files, play, capture } = await setUp()
  const stamp = play()
  const earn = (craftingResource: number) => capture(changed(EDITED, set({ craftingResource })), stamp)
  await undoChange(project, (await earn(5000)).changeId!)
  await earn(5000)
  expect(files.json(PAYLOAD).craftingResource).toBe(5000)
  await earn(6000)
  expect(files.json(PAYLOAD).craftingResource).toBe(6000)
})

it('still minds a play time that was typed', async () => {
  const { files, play, capture } = await setUp()
  await capture(changed(EDITED, set({ playTimeSeconds: 52400 })), play())
  files.write(PAYLOAD, changed(EDITED, set({ playTimeSeconds: 0 })))
  await expect(capture(changed(KNIGHT, set({ playTimeSeconds: 60000 })))).rejects.toMatchObject({
    code: 'conflict',
  })
})

it.each(['0'.repeat(32), '../../preset-project'])('has no base for the unknown stamp %s', async (stamp) => {
  const { project } = await setUp()
  const { recapture } = await planCapture(project, { name, save: { text: KNIGHT, origin: 'a test', stamp } })
  expect(recapture?.base).toBe('none')
})

it('refuses a plan once the payload has changed under it', async () => {
  const { project, files } = await setUp()
  const plan = await planCapture(project, {
    name,
    save: { text: changed(KNIGHT, drop('Whetstone')), origin: 'a test' },
  })
  files.write(PAYLOAD, KNIGHT)
  await expect(applyCapture(project, plan, {})).rejects.toMatchObject({ code: 'file-changed' })
})
