import { expect, it } from 'vitest'
import { changed, KNIGHT, loseRemnant, regenerateIds, reverseLists, set } from '#test/support/characters'
import { startFakeBridge } from '#test/support/fake-bridge'
import { sampleProject, TestProject } from '#test/support/project'

const ACCOUNT = '7C0FFEE15A174B2C9D3E4F5061728394'

it('compares two saves across order and regenerated ids, and shows no identity', async () => {
  const saves = new TestProject()
  const before = saves.write(
    'before.json',
    changed(KNIGHT, set({ accountId: ACCOUNT, lastLogin: `by ${ACCOUNT}` })),
  )
  const after = saves.write('after.json', changed(KNIGHT, regenerateIds(), reverseLists, loseRemnant))
  const { status, stdout } = await sampleProject().run('diff', before, after)
  expect(status).toBe(0)
  expect(stdout).toContain('Items\n  ~ Emberfall: Remnant state lost\n')
  expect(stdout).toContain('2 changes')
  expect(stdout).not.toContain(ACCOUNT)
})

it('compares a preset with the running game', async () => {
  const project = sampleProject()
  const { pid } = await startFakeBridge({
    save: changed(KNIGHT, set({ accountId: ACCOUNT, craftingResource: 1 })),
  })
  for (const side of [[], ['game'], [`game:${pid}`]]) {
    const { status, json } = await project.run('diff', 'knight', ...side, '--json', '--exit-code')
    expect([status, json.changes]).toMatchObject([
      1,
      [{ message: 'Crafting resource: 4820 → 1', path: '/craftingResource' }],
    ])
  }
})

it('compares versions of one preset, cards included', async () => {
  const project = sampleProject()
  await project.run('set', 'Ashen_Knight', '--availability', 'Hidden')
  const { json } = await project.run('diff', 'Ashen_Knight@1', 'Ashen_Knight', '--json')
  expect(json.changes).toMatchObject([{ section: 'Card', message: 'Availability: Available → Hidden' }])
})

it.each([
  ['Ashen_Night', 'no-preset'],
  ['missing.json', 'no-file'],
])('says that %s is not there', async (side, code) => {
  const { status, json } = await sampleProject().run('diff', side, 'Fen_Stalker', '--json')
  expect([status, json.error.code]).toEqual([2, code])
})
