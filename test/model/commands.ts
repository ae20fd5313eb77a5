// Each command does one thing to the product and the same to the model. To add one, add it to `COMMANDS`.

import { StudioError } from '#shared/base/errors'
import fc from 'fast-check'
import { expect } from 'vitest'
import { ancestorsOf, baseOf, relinked, update, variantsOf } from './families'
import { CURRENT_VERSION, FACTS, ITEMS, saveText, type Facts } from './game'
import { checkInvariants, expectedCapture } from './invariants'
import {
  merge,
  withBase,
  type Life,
  type Update,
  type Side,
  type Tab,
  type Version,
  type World,
} from './model'
import { renameItem } from './renames'

export type Command = fc.AsyncCommand<object, World>

// Few names and values, so that they collide all the time.
const name = fc.constantFrom('Ash', 'Birch', 'Cedar')
const fact = fc.constantFrom(...FACTS)
const value = fc.nat(3)
const side = fc.constantFrom<Side>('edits', 'game')
/** Counts back from the newest of whatever there is. */
const nth = fc.nat(2)
const pick = <Item>(items: readonly Item[], back: number) => items.at(-1 - (back % items.length))

/** How often each command has run and found something to do. */
export const timesRun = new Map<string, number>()

/** `run` gives `false` if there was nothing to do it to. */
function command<Values extends unknown[]>(
  label: string,
  weight: number,
  parameters: { [At in keyof Values]: fc.Arbitrary<Values[At]> },
  run: (world: World, ...values: Values) => unknown,
) {
  timesRun.set(label, 0)
  const arbitrary = fc.tuple<Values>(...parameters).map((values): Command => ({
    check: () => true,
    toString: () => `${label}(${values.join(', ')})`,
    async run(_, world) {
      const before = { files: world.studio.files(), states: world.model.lives.map(({ state }) => state) }
      if ((await run(world, ...values)) === false) return
      timesRun.set(label, timesRun.get(label)! + 1)
      await followDisk(world)
      await checkInvariants(world, before)
    },
  }))
  return Array.from({ length: weight }, () => arbitrary)
}

/** For a command whose first value picks a preset. */
const onPreset =
  <Values extends unknown[]>(run: (world: World, life: Life, name: string, ...values: Values) => unknown) =>
  (world: World, back: number, ...values: Values) => {
    const life = pick(world.model.living, back)
    return life ? run(world, life, life.state.name!, ...values) : false
  }

/** A name may be refused only if a preset has it, or has it as an alias. */
async function unlessNameTaken({ model, studio }: World, name: string, work: () => Promise<unknown>) {
  try {
    await work()
  } catch (error) {
    if (!(error instanceof StudioError) || error.code !== 'name-collision') throw error
    const aliases = model.living.flatMap(
      ({ state }) => studio.folder.json(`library/${state.name}/preset.json`).aliases,
    )
    expect([model.named(name)?.state.name, ...aliases]).toContain(name)
  }
}

export async function create(world: World, name: string, resetsHero: boolean, oldSave?: Facts) {
  const { model, studio, game } = world
  await unlessNameTaken(world, name, async () => {
    studio.assertNameFree(name)
    const { changeId } = await (
      await studio.planCapture(name, { resetsHero, file: oldSave && saveText(oldSave, 1) })
    ).apply()
    const facts = { ...(oldSave ?? game.facts), ...(resetsHero && { hero: 0 }) }
    const saveVersion = oldSave ? 1 : CURRENT_VERSION
    const version: Version = { facts, saveVersion, resetsHero, captured: facts, capturedFromPlay: new Map() }
    model.record(changeId, [
      model.newLife(withBase(version, oldSave ? undefined : model.play, facts)),
      { name },
    ])
  })
}

async function recapture(world: World, life: Life, name: string, prefer: Side, oldSave?: Facts) {
  const { model, studio } = world
  const { version } = life.state
  const { facts, captured, play } = expectedCapture(world, life, prefer, oldSave)
  const { changeId } = await (
    await studio.planCapture(name, { prefer, file: oldSave && saveText(oldSave, 1) })
  ).apply()
  const saveVersion = oldSave ? version.saveVersion : CURRENT_VERSION
  model.record(changeId, [life, { version: withBase({ ...version, facts, saveVersion }, play, captured) }])
}

async function save({ model, studio }: World, tab: Tab) {
  const newest = () => studio.versions(tab.name)[0]?.changeId
  const before = newest()
  expect(await studio.editor.save()).toBe(true)
  model.record(newest() === before ? undefined : newest(), [tab.life, { version: tab.shown }])
  tab.saved = tab.shown
}

/** Puts a preset in view. Unsaved edits of the last one are saved first. */
async function open(world: World, life: Life, name: string) {
  const { model, studio } = world
  if (model.tab?.life === life) return model.tab
  if (model.tab) await save(world, model.tab)
  await studio.editor.open(name)
  return (model.tab = {
    life,
    name,
    saved: life.state.version,
    shown: life.state.version,
    undoSteps: [],
  } as Tab)
}

/** Shows `version`. Only the editor knows if that is a step to undo: equal facts can be different text. */
async function show({ studio }: World, tab: Tab, version: Version, change: () => unknown) {
  const last = studio.editor.lastUndoStep
  await change()
  if (studio.editor.lastUndoStep !== last) tab.undoSteps.push(tab.shown)
  tab.shown = version
}

/** The open preset takes in what a command wrote. It is closed once it has left its folder. */
async function followDisk(world: World) {
  const { model, studio } = world
  if (model.tab?.life.state.name !== model.tab?.name) model.tab = undefined
  const { tab } = model
  if (!tab) return
  const disk = tab.life.state.version
  const { facts, conflicts } = merge(tab.saved.facts, tab.shown.facts, disk.facts, 'edits')
  await show(world, tab, disk === tab.saved ? tab.shown : { ...disk, facts }, async () =>
    expect(await studio.editor.noticeDisk(), 'the editor asks about a clash, and only then').toBe(
      conflicts.length > 0,
    ),
  )
  // Unsaved edits cannot be migrated back, so they may keep the preset at the newer save version.
  const saveVersion = JSON.parse(studio.editor.text).version
  expect([disk.saveVersion, tab.saved.saveVersion, CURRENT_VERSION]).toContain(saveVersion)
  if (saveVersion !== tab.shown.saveVersion) tab.shown = { ...tab.shown, saveVersion }
  tab.saved = disk
}

async function edit(world: World, life: Life, name: string, fact: keyof Facts, value: number) {
  const tab = await open(world, life, name)
  const facts = { ...tab.shown.facts, [fact]: value }
  const { editor } = world.studio
  const text = saveText(facts, tab.shown.saveVersion, JSON.parse(editor.text).accountId)
  await show(world, tab, { ...tab.shown, facts }, () => editor.type(text))
  return tab
}

async function undoChange({ model, studio }: World, back: number) {
  const change = pick(model.changes, back)
  if (!change) return false
  const isLatest = change.steps.every(({ life, after }) => life.state === after)
  const takesName = change.steps.some(
    ({ life, before }) => before.name && (model.named(before.name) ?? life) !== life,
  )
  const isOfDeleted = change.steps.some(({ life, after }) => after.name && !life.state.name)
  if (isOfDeleted || (isLatest && takesName))
    return expect(studio.undo(change.id), 'an undo never lands on another preset').rejects.toThrow(
      StudioError,
    )
  if (!isLatest) return false
  const { changeId } = await studio.undo(change.id)
  model.record(changeId, ...change.steps.map(({ life, before }): Update => [life, before]))
}

export async function restoreDeleted({ model, studio }: World, life: Life) {
  const { name, changeId } = await studio.restoreDeleted(life.trashId!)
  expect(model.named(name), 'a restore takes no name that is in use').toBeUndefined()
  const waiting = model.living.filter(({ state }) => state.version.link?.deleted === life)
  model.record(
    changeId,
    [life, { name }],
    ...waiting.map((variant) => relinked(variant, { name, deleted: undefined })),
  )
}

export const COMMANDS = [
  command('edit', 2, [nth, fact, value], onPreset(edit)),
  command('save', 1, [], (world) => (world.model.tab ? save(world, world.model.tab) : false)),
  command(
    'editAndSave',
    3,
    [nth, fact, value],
    onPreset(async (world, life, name, fact, value) =>
      save(world, await edit(world, life, name, fact, value)),
    ),
  ),
  command('open', 1, [nth], onPreset(open)),
  command('ctrlZAndSave', 3, [], (world) => {
    const { tab } = world.model
    const previous = tab?.undoSteps.pop()
    if (!tab || !previous) return false
    world.studio.editor.undo()
    tab.shown = previous
    return save(world, tab)
  }),
  command('undoChange', 3, [nth], undoChange),

  command('progressInGame', 5, [fact, value], ({ game }, fact, value) => game.set(fact, value)),
  command('loadOwnCharacter', 1, [], ({ model, game }) => {
    game.loadOwnCharacter()
    model.play = undefined
  }),
  command(
    'play',
    2,
    [nth],
    onPreset(async ({ model, studio }, life, name) => {
      const tab = model.tab?.life === life ? model.tab : undefined
      await studio.play(name, tab && studio.editor.text)
      model.play = { life, facts: (tab?.shown ?? life.state.version).facts }
    }),
  ),
  command(
    'verify',
    1,
    [nth],
    onPreset(async ({ model, studio }, life, name) => {
      const { facts } = life.state.version
      expect((await studio.verify(name)).passed).toBe(true)
      model.play = { life, facts }
    }),
  ),
  command(
    'recapture',
    5,
    [nth, side],
    onPreset((world, life, name, prefer) => recapture(world, life, name, prefer)),
  ),
  command(
    'recaptureOldSave',
    1,
    [nth, side],
    onPreset((world, life, name, prefer) => recapture(world, life, name, prefer, world.game.facts)),
  ),

  command('create', 2, [name, fc.boolean()], (world, name, resetsHero) => create(world, name, resetsHero)),
  command('createFromOldSave', 1, [name], (world, name) => create(world, name, false, world.game.facts)),
  command(
    'duplicate',
    1,
    [nth, name],
    onPreset((world, life, from, name) =>
      unlessNameTaken(world, name, async () => {
        const { changeId } = await world.studio.duplicate(from, name)
        const copy = world.model.newLife({ ...life.state.version, capturedFromPlay: new Map() })
        world.model.record(changeId, [copy, { name }])
      }),
    ),
  ),
  command(
    'duplicateLinked',
    3,
    [nth, name],
    onPreset((world, life, from, name) =>
      unlessNameTaken(world, name, async () => {
        const { changeId } = await world.studio.duplicateLinked(from, name)
        const { version } = life.state
        const link = { name: from, copy: version.facts }
        world.model.record(changeId, [
          world.model.newLife({ ...version, capturedFromPlay: new Map(), link }),
          { name },
        ])
      }),
    ),
  ),
  command(
    'link',
    1,
    [nth, nth],
    onPreset(async (world, life, name, back) => {
      const base = pick(world.model.living, back)!
      if (base === life || ancestorsOf(world, base).includes(life))
        return expect(
          world.studio.link(name, base.state.name),
          'a link never closes a cycle',
        ).rejects.toThrow(StudioError)
      const isLinked = baseOf(world, life) === base
      const { changeId } = await world.studio.link(name, base.state.name)
      if (!isLinked)
        world.model.record(
          changeId,
          relinked(life, { name: base.state.name, copy: base.state.version.facts, deleted: undefined }),
        )
    }),
  ),
  command(
    'unlink',
    1,
    [nth],
    onPreset(async ({ model, studio }, life, name) =>
      model.record((await studio.link(name)).changeId, [
        life,
        { version: { ...life.state.version, link: undefined } },
      ]),
    ),
  ),
  command('update', 4, [fc.option(side, { nil: undefined, freq: 3 })], update),
  command(
    'rename',
    2,
    [nth, name],
    onPreset((world, life, from, name) =>
      unlessNameTaken(world, name, async () => {
        const following = variantsOf(world, life).filter(
          ({ state }) => from !== name && state.version.link!.name !== name,
        )
        const { changeId } = await world.studio.rename(from, name)
        world.model.record(
          changeId,
          [life, { name }],
          ...following.map((variant) => relinked(variant, { name })),
        )
      }),
    ),
  ),
  command(
    'delete',
    2,
    [nth],
    onPreset(async (world, life, name) => {
      const orphans = variantsOf(world, life).map((variant) => relinked(variant, { deleted: life }))
      world.model.record((await world.studio.delete(name)).changeId, [life, { name: undefined }], ...orphans)
    }),
  ),
  command('restoreDeleted', 2, [nth], (world, back) => {
    const life = pick(world.model.deleted, back)
    return life ? restoreDeleted(world, life) : false
  }),
  command(
    'restoreVersion',
    1,
    [nth, nth],
    onPreset(async ({ model, studio }, life, name, back) => {
      const { version, changeId: writtenBy } = pick(studio.versions(name).reverse(), back + 1)!
      const { changeId } = await studio.restoreVersion(name, version)
      model.record(changeId, [life, { version: life.versions.get(writtenBy!)! }])
    }),
  ),
  command('renameId', 3, [fc.constantFrom(...ITEMS), fc.boolean()], renameItem),
  command('migrate', 1, [], async ({ model, studio }) => {
    const { changeId, presets } = await studio.migrate()
    const updates = model.living
      // A preset that is up to date may still have a base that is not.
      .filter(
        ({ state }) =>
          state.version.saveVersion < CURRENT_VERSION ||
          presets.some(({ name, status }) => name === state.name && status === 'changed'),
      )
      .map((life): Update => [life, { version: { ...life.state.version, saveVersion: CURRENT_VERSION } }])
    model.record(changeId, ...updates)
  }),
].flat()
