import { cook } from '#services/cook/cook'
import { createVariants } from '#services/library/families/create'
import { updateVariants } from '#services/library/families/update'
import { lastGoodVersion, restoreVersion } from '#services/library/history'
import { deletePresets, renamePreset } from '#services/library/manage'
import { editCards } from '#services/library/save'
import { undoChange } from '#services/library/undo'
import { mergeFile } from '#services/vcs/driver'
import { applyResolutions, planResolutions } from '#services/vcs/resolve'
import { driverCommand } from '#services/vcs/setup'
import { carry, changed, itemOf, KNIGHT, set, setItem, type Action } from '#test/support/characters'
import { hasGit } from '#test/support/git'
import { PNG } from '#test/support/images'
import { minimalProject, sampleProject } from '#test/support/project'
import fc from 'fast-check'
import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CAPTURE, CARD, Clone, PAYLOAD } from './team'

const potion = (id: number, cell: number) => carry('Potion_Mana', id, cell)
const gold = (craftingResource: number) => set({ craftingResource })

/** Each side adds a potion, and they disagree about the gold. */
async function conflicting(options = {}) {
  const clone = await Clone.create(options)
  await clone.git.diverge(
    () => clone.play(potion(1, 5), gold(1)),
    () => clone.play(potion(2, 6), gold(2)),
  )
  return clone
}

describe.skipIf(!hasGit)('with the driver', () => {
  test.each([
    ['merge', true, ['pull', '--no-rebase']],
    ['rebase', false, ['pull', '--rebase']],
    ['cherry-pick', true, ['cherry-pick', 'origin/main']],
  ])('a %s of two clones keeps both sides (autocrlf %s)', async (_, autocrlf, command) => {
    const theirs = await Clone.create({ driver: true })
    const ours = theirs.cloned(autocrlf)
    expect((await ours.setUp()).written).toEqual([])
    theirs.play(potion(2, 5))
    await editCards(await theirs.open(), [
      { name: 'Ashen_Knight', addLabels: ['b'], set: { notes: 'Theirs' } },
    ])
    theirs.git.commit()
    ours.play(potion(1, 5))
    await editCards(await ours.open(), [{ name: 'Ashen_Knight', addLabels: ['a'], set: { order: 7 } }])
    ours.git.commit()

    ours.git.run('fetch')
    expect(ours.git.run(...command)).toContain('Mana Potion moves to a free cell')
    expect(ours.added()).toEqual([1, 2])
    expect(ours.json(CARD)).toMatchObject({ notes: 'Theirs', order: 7 })
    expect(ours.json(CARD).labels.sort()).toEqual(['a', 'b', 'demo', 'late game'])
    expect(new Set(ours.read(PAYLOAD).match(/\r?\n/g))).toEqual(new Set([autocrlf ? '\r\n' : '\n']))
    expect(ours.git.run('status', '--porcelain')).toBe('')
    expect(await ours.errors()).toEqual([])
  })

  test('after both sides recapture, either character can be captured again and nothing is lost', async () => {
    const clone = await Clone.create({ driver: true })
    const ourGame = [potion(1, 5), gold(7), set({ playTimeSeconds: 60_000 })]
    const theirGame = [potion(2, 6), gold(7), set({ playTimeSeconds: 70_000 })]
    await clone.git.diverge(
      () => clone.recapture(...ourGame),
      () => clone.recapture(...theirGame),
    )
    expect(clone.git.run('merge', 'feature')).toContain('Play time')
    expect([clone.added(), clone.added(CAPTURE)]).toEqual([[1, 2], []])

    await clone.recapture(...theirGame, potion(3, 7), gold(8), set({ playTimeSeconds: 80_000 }))
    expect(clone.added()).toEqual([1, 2, 3])
    expect(clone.json(PAYLOAD).craftingResource).toBe(8)
    clone.git.run('checkout', '.')
    await clone.recapture(...ourGame, potion(4, 7))
    expect(clone.added()).toEqual([1, 2, 4])
  })

  test('with no capture in common, the next recapture asks', async () => {
    const clone = await Clone.create({ driver: true })
    rmSync(clone.path(CAPTURE))
    clone.git.commit()
    const capture = (id: number) => () => {
      clone.play(potion(id, 4 + id))
      clone.write(CAPTURE, clone.read(PAYLOAD))
    }
    await clone.git.diverge(capture(1), capture(2))
    clone.git.run('merge', 'feature')
    expect(await clone.errors()).toEqual([])
    await expect(clone.recapture(potion(1, 5))).rejects.toThrow('With no base to merge against')
  })

  test('a true conflict stops the merge, fails check and cook, and is resolved on the command line', async () => {
    const clone = await conflicting({ driver: true })
    expect(clone.git.attempt('merge', 'feature')).toMatchObject({
      status: 1,
      output: expect.stringContaining('4820 → 2'),
    })
    expect(await clone.errors()).toEqual(['conflict'])
    clone.addPreset('Other', KNIGHT, { availability: 'Hidden' })
    const cooked = await cook(await clone.open(), {
      out: clone.path('out'),
      target: 'dev',
      exclude: ['Available'],
    })
    expect(cooked.findings.map(({ code }) => code)).toContain('conflict')

    const refused = await clone.run('resolve')
    expect(refused.status).toBe(1)
    expect(refused.stdout).toContain('Ours is main (yours), and theirs is feature (incoming).')
    expect((await clone.run('resolve', '--prefer', 'theirs')).status).toBe(0)
    expect([clone.added(), clone.json(PAYLOAD).craftingResource]).toEqual([[1, 2], 2])
    expect(await clone.errors()).toEqual([])
    expect(clone.git.run('status', '--porcelain')).toMatch(/^UU /)
  })

  test('edits of the old save version follow a migration that arrives in the same merge', async () => {
    const clone = await Clone.create({ driver: true })
    await clone.git.diverge(
      () => clone.play(potion(1, 5), gold(1)),
      async () => {
        clone.edit('preset-project.json', (settings) => {
          settings.save.version.current = 4
          settings.migrations.push({
            from: 3,
            to: 4,
            steps: [{ op: 'rename', path: '/craftingResource', to: 'gold' }],
          })
        })
        clone.play((save) => delete Object.assign(save, { saveVersion: 4, gold: 4820 }).craftingResource)
      },
    )
    expect(clone.git.attempt('merge', 'feature').output).toContain('different save versions')
    await clone.resolve()
    expect([clone.added(), clone.json(PAYLOAD)]).toMatchObject([[1], { saveVersion: 4, gold: 1 }])
  })

  test('a rename on one side takes the edits of the other', async () => {
    const clone = await Clone.create({ driver: true })
    await clone.git.diverge(
      async () => {
        await renamePreset(await clone.open(), 'Ashen_Knight', 'Warden')
        clone.write('library/Warden/payload.json', changed(KNIGHT, potion(1, 5)))
      },
      () => {
        clone.play(potion(2, 6))
        clone.edit(CARD, (card) => (card.notes = 'Theirs'))
      },
    )
    clone.git.run('merge', 'feature')
    expect(clone.added('library/Warden/payload.json')).toEqual([1, 2])
    expect(clone.json('library/Warden/preset.json').notes).toBe('Theirs')
    expect([clone.exists(CARD), await clone.errors()]).toEqual([false, []])
  })

  test.each([true, false])(
    'a variant that both sides updated stays in step with its base (driver %s)',
    async (driver) => {
      const clone = await Clone.create({ driver })
      const [variant, copy] = ['library/Twin/payload.json', 'library/Twin/based-on.json']
      await createVariants(await clone.open(), { from: 'Ashen_Knight', name: 'Twin', axes: [] })
      clone.git.commit()
      const patching =
        (...actions: Action[]) =>
        async () => {
          clone.play(...actions)
          await updateVariants(await clone.open(), {})
        }
      const statuses = async () =>
        (await updateVariants(await clone.open(), {})).presets.map(({ status }) => status)
      await clone.git.diverge(patching(potion(1, 5), gold(7)), patching(potion(2, 5)))
      expect(clone.git.attempt('merge', '--no-commit', 'feature').status).toBe(driver ? 0 : 1)
      await clone.resolve()
      clone.git.commit()
      expect([clone.added(variant), clone.added(copy), await statuses()]).toEqual([
        [1, 2],
        [1, 2],
        ['unchanged'],
      ])

      await clone.git.diverge(patching(potion(3, 7), gold(1)), patching(gold(2)))
      clone.git.attempt('merge', 'feature')
      const project = await clone.open()
      await applyResolutions(project, await planResolutions(project, ['Twin']), { prefer: 'ours' })
      await clone.resolve('theirs')
      expect([clone.added(copy), clone.json(copy).craftingResource]).toEqual([[1, 2, 3], 7])
      expect(await statuses()).toEqual(['failed'])
    },
  )

  test('a driver that has gone leaves no markers, and the conflict is found all the same', async () => {
    const clone = await conflicting({ driver: true })
    clone.git.run('config', 'merge.preset-studio.driver', 'false')
    clone.git.attempt('merge', 'feature')
    expect([clone.added(), await clone.errors()]).toEqual([[1], ['conflict']])
    clone.play(potion(3, 7))
    expect(await clone.errors()).toEqual(['conflict'])
    await undoChange(await clone.open(), (await clone.resolve('ours')).changeId!)
    expect(await clone.errors()).toEqual(['conflict'])
    await clone.resolve('ours')
    clone.play(gold(9))
    expect([clone.added(), await clone.errors()]).toEqual([[1, 2, 3], []])
  })
})

describe.skipIf(!hasGit)('without the driver', () => {
  test.each([true, false])(
    'resolve finishes what only plain git saw as a conflict (autocrlf %s)',
    async (crlf) => {
      const theirs = await Clone.create({ driver: true })
      const ours = theirs.cloned(crlf)
      for (const [index, clone] of [ours, theirs].entries()) {
        await clone.recapture(potion(index + 1, 5))
        clone.edit(CARD, (card) => card.labels.push(`label ${index}`))
        clone.git.commit()
      }
      expect(ours.git.attempt('pull', '--no-rebase').status).toBe(1)
      const project = await ours.open()
      expect(lastGoodVersion(project, 'Ashen_Knight')).toBeUndefined()
      await expect(restoreVersion(project, 'Ashen_Knight')).rejects.toMatchObject({ code: 'conflict' })

      const { changeId } = await ours.resolve()
      expect([ours.added(), ours.added(CAPTURE), ours.json(CARD).labels.length]).toEqual([[1, 2], [], 4])
      expect(ours.read(PAYLOAD).includes('\r\n')).toBe(crlf)
      expect(await ours.errors()).toEqual([])
      await undoChange(project, changeId!)
      expect(await ours.errors()).toEqual(['conflict', 'conflict', 'conflict'])
    },
  )

  test('markers that were resolved by hand are no conflict, staged or not', async () => {
    const clone = await conflicting()
    clone.git.attempt('merge', 'feature')
    clone.write(PAYLOAD, changed(KNIGHT, potion(1, 5), potion(2, 6), gold(1)))
    expect(await clone.errors()).toEqual([])
  })

  test('in a rebase, theirs is your own commit', async () => {
    const clone = await conflicting()
    clone.git.attempt('rebase', 'feature')
    expect((await clone.plans())[0]?.sides).toEqual({ ours: 'feature (upstream)', theirs: 'main (yours)' })
    await expect(clone.resolve()).rejects.toMatchObject({ code: 'conflict' })
    await clone.resolve('theirs')
    clone.git.run('add', '--all')
    clone.git.run('rebase', '--continue')
    expect([clone.added(), clone.json(PAYLOAD).craftingResource]).toEqual([[1, 2], 1])
  })

  test('markers that somebody committed are resolved from the merge that made them', async () => {
    const clone = await conflicting()
    clone.git.attempt('merge', 'feature')
    clone.git.commit()
    expect(await clone.errors()).toEqual(['conflict'])
    await clone.resolve('ours')
    expect([clone.added(), clone.json(PAYLOAD).craftingResource]).toEqual([[1, 2], 1])
  })

  test('a rename that git misses is followed by its alias', async () => {
    const clone = await Clone.create()
    await clone.git.diverge(
      async () => renamePreset(await clone.open(), 'Ashen_Knight', 'Warden'),
      () => clone.play(potion(2, 6)),
    )
    clone.git.attempt('merge', '--strategy=recursive', '--strategy-option=no-renames', 'feature')
    await clone.resolve()
    expect(clone.added('library/Warden/payload.json')).toEqual([2])
    expect([clone.exists(PAYLOAD), await clone.errors()]).toEqual([false, []])
  })

  test.each(['ours', 'theirs'] as const)(
    'a preset that we deleted and they changed goes to %s',
    async (side) => {
      const clone = await Clone.create()
      await clone.git.diverge(
        async () => deletePresets(await clone.open(), ['Ashen_Knight']),
        () => clone.play(potion(2, 6)),
      )
      clone.git.attempt('merge', 'feature')
      clone.play(gold(3))
      expect(await clone.errors()).toEqual(['conflict'])
      await clone.resolve(side)
      expect([CARD, PAYLOAD, CAPTURE].map((file) => clone.exists(file))).toEqual(
        Array(3).fill(side === 'theirs'),
      )
      expect(await clone.errors()).toEqual([])
    },
  )

  test('two new icons are a choice, which holds even where it changes no file', async () => {
    const clone = await Clone.create()
    const icon = 'library/Ashen_Knight/icon.png'
    await clone.git.diverge(
      () => clone.write(icon, PNG),
      () => clone.write(icon, Buffer.concat([PNG, Buffer.of(0)])),
    )
    clone.git.attempt('merge', 'feature')
    expect(await clone.errors()).toEqual(['conflict'])
    await clone.resolve('ours')
    expect([readFileSync(clone.path(icon)), await clone.errors()]).toEqual([Buffer.from(PNG), []])
  })
})

describe('merge-file', () => {
  async function merging(
    base: unknown,
    ours: unknown,
    theirs: unknown,
    out = PAYLOAD,
    project = sampleProject(),
  ) {
    const files = {
      base: project.write('1.tmp', base),
      ours: project.write('2.tmp', ours),
      theirs: project.write('3.tmp', theirs),
    }
    return { project, result: await mergeFile({ files, out: project.path(out) }) }
  }

  test('as a Perforce tool, it leaves a conflict that resolve finishes with no git', async () => {
    const { project, result } = await merging(
      KNIGHT,
      changed(KNIGHT, potion(1, 5), gold(1)),
      changed(KNIGHT, potion(2, 5), gold(2)).replaceAll('\n', '\r\n'),
    )
    expect([result.merged, result.conflicts.length]).toEqual([false, 1])
    expect((await project.run('resolve', '--prefer', 'theirs')).status).toBe(0)
    expect(project.json(PAYLOAD).craftingResource).toBe(2)
    expect(project.json(PAYLOAD).items).toHaveLength(JSON.parse(KNIGHT).items.length + 2)
  })

  test("Perforce's own markers are resolved too", async () => {
    const project = sampleProject()
    const line = '  "order": 10,\n'
    const marked = `>>>> ORIGINAL //depot/a#1\n${line}==== THEIRS //depot/a#2\n  "order": 20,\n==== YOURS //me/a\n${line}  "notes": "Mine",\n<<<<\n`
    project.write(CARD, project.read(CARD).replace(line, marked))
    expect((await project.run('resolve')).status).toBe(0)
    expect(project.json(CARD)).toMatchObject({ order: 20, notes: 'Mine' })
  })

  test('objects that each side appends to a list with no key are both kept, unless they may be one', async () => {
    const deck = (...added: object[]) => ({ cards: [{ id: 'Strike', level: 0 }, ...added] })
    const [bash, anger] = [
      { id: 'Bash', level: 0 },
      { id: 'Anger', level: 0 },
    ]
    const { project } = await merging(deck(), deck(bash), deck(anger), PAYLOAD, minimalProject())
    expect(project.json(PAYLOAD)).toEqual(deck(anger, bash))
    const { result } = await merging(deck(), deck(bash), deck({ ...bash, level: 1 }), PAYLOAD, project)
    expect(result.merged).toBe(false)
  })

  test.each([0, 3])(
    'names that each side appends are both kept, in step with their numbers (%i)',
    async (count) => {
      const base = { relics: ['Blood'], counters: [1] }
      const ours = { relics: ['Blood', 'Anchor'], counters: [2, 0] }
      const theirs = { relics: ['Blood', 'Pen'], counters: [1, count] }
      const { project } = await merging(base, ours, theirs, PAYLOAD, minimalProject())
      expect(project.json(PAYLOAD)).toEqual({ relics: ['Blood', 'Anchor', 'Pen'], counters: [2, 0, count] })
      const route = (last: string[]) => ({ rooms: ['Fight', 'Fight', ...last] })
      const { result } = await merging(route([]), route(['Shop']), route(['Rest']), PAYLOAD, project)
      expect(result.merged).toBe(false)
    },
  )

  test('taking the last label away does not conflict with adding one', async () => {
    const card = { formatVersion: 1, displayName: 'A', availability: 'Hidden' }
    const { project } = await merging({ ...card, labels: ['a'] }, card, { ...card, labels: ['a', 'b'] }, CARD)
    expect(project.json(CARD)).toEqual({ ...card, labels: ['b'] })
    await merging({ ...card, labels: ['a'] }, { ...card, labels: ['a'], order: 1 }, card, CARD, project)
    expect(project.json(CARD)).toEqual({ ...card, order: 1 })
  })

  test('a project that does not open leaves markers, and not our side alone', async () => {
    const broken = sampleProject()
    broken.write('preset-project.json', '<<<<<<< HEAD')
    const { result } = await merging(
      KNIGHT,
      changed(KNIGHT, gold(1)),
      changed(KNIGHT, potion(2, 5)),
      PAYLOAD,
      broken,
    )
    expect(result).toMatchObject({ merged: false, notes: [expect.stringContaining('preset-project.json')] })
    expect(broken.read(PAYLOAD)).toContain('>>>>>>> theirs')
  })

  test('two random series of edits merge with the work of neither side lost', async () => {
    const project = sampleProject()
    const opened = await project.open()
    const itemIds = [...new Set<string>(JSON.parse(KNIGHT).items.map(({ itemId }) => itemId))]
    const series = fc.record({
      cells: fc.uniqueArray(fc.constantFrom(5, 6, 7), { maxLength: 3 }),
      levels: fc.dictionary(fc.constantFrom(...itemIds), fc.integer({ min: 40, max: 42 }), { maxKeys: 5 }),
    })
    const edited = ({ cells, levels }, firstId: number) =>
      changed(
        KNIGHT,
        ...Object.entries(levels).map(([itemId, itemLevel]) => setItem(itemId, { itemLevel })),
        ...cells.map((cell: number, index: number) => potion(firstId + index, cell)),
      )
    await fc.assert(
      fc.asyncProperty(series, series, fc.constantFrom('ours', 'theirs'), async (ours, theirs, prefer) => {
        const { result } = await merging(KNIGHT, edited(ours, 10), edited(theirs, 20), PAYLOAD, project)
        const disputed = Object.keys(ours.levels).filter(
          (id) => (theirs.levels[id] ?? ours.levels[id]) !== ours.levels[id],
        )
        expect([result.merged, result.conflicts.length]).toEqual([disputed.length === 0, disputed.length])
        await applyResolutions(opened, await planResolutions(opened), { prefer })

        const save = project.json(PAYLOAD)
        const levels =
          prefer === 'ours' ? { ...theirs.levels, ...ours.levels } : { ...ours.levels, ...theirs.levels }
        for (const [itemId, level] of Object.entries(levels))
          expect(itemOf(save, itemId).itemLevel).toBe(level)
        const slots = save.inventorySlots.map(({ topLeftIndex }) => topLeftIndex)
        expect(new Set(slots).size).toBe(
          JSON.parse(KNIGHT).inventorySlots.length + ours.cells.length + theirs.cells.length,
        )
      }),
      { numRuns: 30 },
    )
  })
})

test.skipIf(process.platform === 'win32')('the driver command survives any path', () => {
  const path = "/opt/a b/it's \\ 100%A $HOME/cli.cjs"
  const command = driverCommand({ program: 'printf', args: ['%s|', path], env: {} })
  const asGitRunsIt = command.replace(/%(.)/g, (_, code) => code)
  expect(spawnSync('sh', ['-c', asGitRunsIt], { encoding: 'utf8' }).stdout).toBe(
    `${path}|merge-file|O|A|B|--path|P|`,
  )
  expect(
    driverCommand({ program: 'C:\\Program Files\\node.exe', args: ['\\\\nas\\cli.cjs'], env: {} }),
  ).toContain("'C:/Program Files/node.exe' '//nas/cli.cjs'")
})
