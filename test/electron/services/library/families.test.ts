import { checkProject } from '#services/check/check'
import { fixPresets } from '#services/check/fix'
import { cook } from '#services/cook/cook'
import { createVariants } from '#services/library/families/create'
import { linkPresets } from '#services/library/families/link'
import { putBack } from '#services/library/families/put-back'
import { updateVariants } from '#services/library/families/update'
import { createPreset, deletePresets, duplicatePreset, renamePreset } from '#services/library/manage'
import { editCards } from '#services/library/save'
import { listTrash, restoreDeleted } from '#services/library/trash'
import { undoChange } from '#services/library/undo'
import { migratePresets } from '#services/setup/migrate'
import { filesIn, minimalProject, sampleProject } from '#test/support/project'
import { chmodSync, rmSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

const SAVE = { version: 1, level: 10, sword: 'iron', gold: 5, played: 1, device: 'desk-of-ada' }
const SETTINGS = { save: { version: { path: '/version', current: 1 }, volatile: ['/played'] } }

/** `links` are "variant<base". */
async function setUp(...links: string[]) {
  const folder = minimalProject(SETTINGS).addPreset('Base', SAVE)
  const project = await folder.open()
  for (const [name, from] of links.map((link) => link.split('<')))
    await createVariants(project, { from: from!, name: name!, axes: [] })
  return {
    folder,
    project,
    set: (name: string, values: object) =>
      folder.edit(`library/${name}/payload.json`, (save) => Object.assign(save, values)),
    save: (name: string) => folder.json(`library/${name}/payload.json`),
    card: (name: string) => folder.json(`library/${name}/preset.json`),
    library: () => filesIn(folder.path('library')),
    findings: async () =>
      (await checkProject(await folder.open())).findings.map(({ preset, code }) => `${preset} ${code}`),
    update: async (request = {}) =>
      Object.fromEntries(
        (await updateVariants(await folder.open(), request)).presets.map((one) => [
          one.name,
          one.error?.code ?? one.status,
        ]),
      ),
  }
}

describe('an update', () => {
  it("goes down the chain, keeps each variant's own values, skips a locked one, and is undone as one", async () => {
    const { project, set, save, library, findings, update } = await setUp(
      'High<Base',
      'A_Rich<High',
      'Frozen<Base',
    )
    await editCards(project, [{ name: 'Frozen', set: { locked: true } }])
    set('High', { level: 99, played: 7 })
    set('A_Rich', { gold: 1000 })
    set('Base', { sword: 'steel', played: 2 })
    expect(await findings()).toEqual(['A_Rich behind-base', 'Frozen behind-base', 'High behind-base'])
    const before = library()
    expect(await update({ dryRun: true })).toEqual({ Frozen: 'locked', High: 'changed', A_Rich: 'changed' })
    expect(library()).toEqual(before)

    const { changeId, decisions } = await updateVariants(project, {})
    expect(decisions.find(({ theirs }) => theirs[0]?.path === '/sword')?.variants).toEqual(['High', 'A_Rich'])
    expect(save('A_Rich')).toEqual({ ...SAVE, level: 99, sword: 'steel', gold: 1000, played: 7 })
    expect(save('Frozen')).toEqual(SAVE)
    expect(await findings()).toEqual(['Frozen behind-base'])
    expect(await update()).toMatchObject({ High: 'unchanged', A_Rich: 'unchanged' })
    await undoChange(project, changeId!)
    expect(library()).toEqual(before)
  })

  it('writes nothing for a variant in conflict, nor passes its changes on, until a side is preferred', async () => {
    const { set, save, update } = await setUp('High<Base', 'Child<High', 'Plain<Base')
    set('High', { level: 99 })
    await update()
    set('Base', { level: 12, sword: 'steel' })
    expect(await update()).toEqual({ High: 'conflict', Plain: 'changed', Child: 'unchanged' })
    expect([save('High').sword, save('Child').sword, save('Plain').level]).toEqual(['iron', 'iron', 12])
    await update({ prefer: 'ours' })
    expect(save('Child')).toMatchObject({ level: 99, sword: 'steel' })
    set('Base', { level: 13 })
    await update({ names: ['High'], prefer: 'theirs' })
    expect([save('Child').level, save('Plain').level]).toEqual([13, 12])
  })

  it('never offers a rejected change again, and refuses one that was not reviewed', async () => {
    const { project, set, save, update } = await setUp('V<Base')
    set('Base', { gold: 6 })
    const [{ key }] = (await updateVariants(project, { dryRun: true })).decisions
    set('Base', { level: 11 })
    await expect(update({ reviewed: [key] })).rejects.toThrow('changed during the review')
    await update({ choices: { [key]: 'ours' } })
    set('Base', { level: 12 })
    await update()
    expect(save('V')).toMatchObject({ gold: 5, level: 12 })
  })

  it('does not pass on what a read-only variant could not take', async () => {
    const { folder, set, update } = await setUp('V<Base', 'Child<V')
    set('Base', { gold: 6 })
    chmodSync(folder.path('library/V/payload.json'), 0o444)
    expect(await update()).toEqual({ V: 'read-only', Child: 'unchanged' })
  })

  it.each([
    ['lost', (path: string) => rmSync(path)],
    ['damaged', (_: string, folder) => folder.write('library/V/based-on.json', '{"lev')],
  ])('asks about each difference where the copy of the base is %s', async (_, spoil) => {
    const { folder, set, save, findings, update } = await setUp('V<Base')
    set('V', { level: 99 })
    spoil(folder.path('library/V/based-on.json'), folder)
    expect(await update()).toEqual({ V: 'conflict' })
    await update({ prefer: 'ours' })
    expect([save('V').level, await findings()]).toEqual([99, []])
  })
})

describe('a base', () => {
  it('has not moved on when it is reformatted or migrated, and its next change migrates the variant', async () => {
    const { folder, set, save, findings, update } = await setUp('V<Base', 'W<Base')
    folder.write('library/Base/payload.json', JSON.stringify(SAVE, null, '\t').replaceAll('\n', '\r\n'))
    expect(await findings()).toEqual([])
    folder.edit('preset-project.json', (settings) => {
      settings.save.version.current = 2
      settings.migrations = [{ from: 1, to: 2, steps: [{ op: 'rename', path: '/gold', to: 'coins' }] }]
    })
    set('V', { gold: 1000 })
    await migratePresets(await folder.open(), { names: ['Base', 'W'] })
    expect(folder.json('library/W/based-on.json')).toEqual(save('Base'))
    expect(await findings()).toEqual(['V outdated-version'])
    set('Base', { sword: 'steel' })
    await update()
    expect(save('V')).toEqual({ ...save('Base'), coins: 1000 })
  })

  it.each([[['Base']], [['Base', 'V_Gold_5']]])(
    'leaves a varied field alone under its new name (migrated: %j)',
    async (names) => {
      const { folder, project, set, save, card, update } = await setUp()
      await createVariants(project, { from: 'Base', name: 'V', axes: [{ path: '/gold', values: '5' }] })
      folder.edit('preset-project.json', (settings) => {
        settings.save.version.current = 2
        settings.migrations = [{ from: 1, to: 2, steps: [{ op: 'move', path: '/gold', to: '/purse/coins' }] }]
      })
      await migratePresets(await folder.open(), { names })
      set('Base', { purse: { coins: 6 }, sword: 'steel' })
      await update()
      expect(save('V_Gold_5')).toMatchObject({ purse: { coins: 5 }, sword: 'steel' })
      expect(card('V_Gold_5').varied).toEqual(['/purse/coins'])
    },
  )

  it("is stripped in its variants' copies too", async () => {
    const { folder, library, findings } = await setUp('V<Base')
    folder.edit(
      'preset-project.json',
      (settings) => (settings.strip = [{ id: 'device', paths: ['/device'], mode: 'reset' }]),
    )
    expect(await findings()).toEqual(['Base identity-present', 'V identity-present', 'V identity-present'])
    await fixPresets(await folder.open(), undefined, false)
    expect(Object.values(library()).join()).not.toContain('desk-of-ada')
    expect(await findings()).toEqual([])
  })

  it('keeps its variants through a rename, and through the trash when another takes its name', async () => {
    const { project, set, save, card, findings, update } = await setUp('V<Base')
    await duplicatePreset(project, 'V', 'Twin')
    await renamePreset(project, 'Base', 'Hero')
    expect([card('V').basedOn, card('Twin').basedOn]).toEqual(['Hero', 'Hero'])
    await deletePresets(project, ['Hero'])
    await createPreset(project, 'Hero', '{"version":1,"level":1}')
    expect(await findings()).toEqual(['Twin missing-base', 'V missing-base'])
    expect(await update()).toEqual({ Twin: 'refused', V: 'refused' })
    const { name } = await restoreDeleted(project, { id: listTrash(project).trash[0]!.id })
    set(name, { gold: 6 })
    await update()
    expect([card('V').basedOn, save('V')]).toEqual(['Hero_2', { ...SAVE, gold: 6 }])
  })

  it('that is missing, or part of a cycle, is reported and holds up no other family', async () => {
    const { folder, project, set, findings, update } = await setUp('A<Base', 'B<A', 'C<Base', 'D<Base')
    await expect(linkPresets(project, { names: ['A'], base: 'B' })).rejects.toThrow('descends from it')
    await expect(linkPresets(project, { names: ['A'], base: 'A' })).rejects.toThrow('itself')
    folder.edit('library/A/preset.json', (card) => (card.basedOn = 'B'))
    folder.edit('library/C/preset.json', (card) => (card.basedOn = '../Gone'))
    set('Base', { gold: 6 })
    expect(await update()).toEqual({ A: 'refused', B: 'refused', C: 'refused', D: 'changed' })
    expect(await findings()).toEqual(['A base-cycle', 'B base-cycle', 'C missing-base'])
    await linkPresets(project, { names: ['A', 'C'] })
    expect(await findings()).toEqual([])
    expect(filesIn(folder.path('library/A'))).not.toHaveProperty(['based-on.json'])
  })
})

it('a linked preset keeps what differed, and one place can be put back', async () => {
  const { folder, project, set, save, update } = await setUp()
  folder.addPreset('Old', { ...SAVE, level: 99, gold: 0 })
  await linkPresets(project, { names: ['Old'], base: 'Base' })
  set('Base', { sword: 'steel' })
  await linkPresets(project, { names: ['Old'], base: 'Base' })
  await update()
  const { differences } = await putBack(project, { name: 'Old', places: ['gold'] })
  expect(save('Old')).toEqual({ ...SAVE, level: 99, sword: 'steel' })
  expect(differences.flatMap(({ changes }) => changes)).toMatchObject([{ before: '99', after: '10' }])
  await expect(putBack(project, { name: 'Old', places: ['/gold'] })).rejects.toThrow('does not differ')
})

describe('a matrix', () => {
  const classes = { path: '/playerClassTemplateId', values: '@classes' }
  const gold = (values: string) => ({ path: '/craftingResource', values })

  it('has a telling name and a true card for each combination, grows, and is cooked without its links', async () => {
    const folder = sampleProject()
    const vary = [
      '--linked',
      '--vary',
      '/playerClassTemplateId=@classes',
      '--vary',
      '/craftingResource=0,5000',
    ]
    const { presets } = (await folder.run('duplicate', 'Fresh_Start', 'QA', ...vary, '--json')).json
    expect(presets).toHaveLength(folder.json('catalog.json').tables.classes.length * 2)
    for (const { name } of presets) {
      const { playerClassTemplateId: tag, craftingResource } = folder.json(`library/${name}/payload.json`)
      expect(name).toMatch(new RegExp(`^QA_${tag.split('.')[1]}_\\w+_${craftingResource}$`))
      expect(folder.json(`library/${name}/preset.json`)).toMatchObject({
        classTag: tag,
        basedOn: 'Fresh_Start',
      })
    }
    const request = { from: 'Fresh_Start', name: 'QA', axes: [classes, gold('0,7')], dryRun: true }
    const grown = await createVariants(await folder.open(), request)
    expect(grown.presets.slice(0, 2).map(({ status }) => status)).toEqual(['unchanged', 'changed'])

    const set = (name: string, values: object) =>
      folder.edit(`library/${name}/payload.json`, (save) => Object.assign(save, values))
    const warrior = 'QA_Warrior_Crafting_resource_0'
    set('Fresh_Start', { craftingResource: 3, playerClassTemplateId: 'Class.Mage', characterName: 'Ada' })
    set(warrior, { characterName: 'Bo' })
    const refused = await folder.run('update')
    expect([refused.status, refused.stdout]).toEqual([1, expect.stringContaining('1 failed')])
    expect((await folder.run('update', '--prefer', 'base')).status).toBe(0)
    expect(folder.json(`library/${warrior}/payload.json`), 'it keeps what it is named after').toMatchObject({
      craftingResource: 0,
      playerClassTemplateId: 'Class.Warrior',
      characterName: 'Ada',
    })
    expect((await folder.run('cook', '--out', 'out', '--target', 'development')).status).toBe(0)
    expect(Object.entries(filesIn(folder.path('out'))).join()).not.toMatch(/based-?on/i)
  })

  it.each([
    [[classes, gold([...Array(200).keys()].join())], 'the limit is 500'],
    [[{ path: '/craftingResourse', values: '1' }], 'nothing at /craftingResourse'],
    [[{ ...classes, values: '@clases' }], 'no table "clases"'],
    [[gold('1,lots')], 'takes a whole number'],
    [[gold('1'), gold('2')], 'varied twice'],
  ])('is refused whole: %#', async (axes, reason) => {
    const folder = sampleProject()
    const before = filesIn(folder.path('library'))
    const made = createVariants(await folder.open(), { from: 'Fresh_Start', name: 'QA', axes })
    await expect(made).rejects.toThrow(reason)
    expect(filesIn(folder.path('library'))).toEqual(before)
  })
})

it('cooks a variant strictly in a build that leaves its base out, unless it is behind', async () => {
  const { folder, project, set } = await setUp('Demo<Base')
  await editCards(project, [
    { name: 'Base', changes: { availability: 'Hidden' } },
    { name: 'Demo', changes: { availability: 'Available' } },
  ])
  const codes = async () =>
    (
      await cook(await folder.open(), { out: folder.path('out'), exclude: ['Hidden'], strict: true })
    ).findings.map(({ code }) => code)
  expect(await codes()).toEqual([])
  set('Base', { gold: 6 })
  expect(await codes()).toEqual(['behind-base'])
})
