// What must hold after every step. Each failure names its invariant.

import { expect } from 'vitest'
import { ACCOUNT_ID, readSaveText, type Facts } from './game'
import { merge, type Life, type Side, type State, type Version, type World } from './model'

type Files = Record<string, string>

interface Before {
  files: Files
  /** Of the lives that there were, in order. */
  states: State[]
}

export async function checkInvariants(world: World, before: Before) {
  const files = world.studio.files()
  noOtherPresetChanged(world, before, files)
  presetsHoldWhatTheyShould(world, files)
  variantsKeepTheirLinks(world, files)
  deletedPresetsAreInTheTrash(world)
  historiesAreTheirOwn(world)
  await nextRecaptureLosesNothing(world)
  noFileHolds(files, ACCOUNT_ID)
}

/** What a capture of the game, or else of a save with these facts, should do to a preset. */
export function expectedCapture({ model, game }: World, life: Life, prefer: Side, saved?: Facts) {
  const { facts, resetsHero } = life.state.version
  const stripped = (all: Facts) => (resetsHero ? { ...all, hero: 0 } : all)
  const play = saved ? undefined : model.play
  const [base, captured] = [model.baseOf(life, play), stripped(saved ?? game.facts)]
  return {
    ...merge(base && stripped(base), facts, captured, prefer),
    hasBase: base !== undefined,
    captured,
    play,
  }
}

function noOtherPresetChanged({ model }: World, before: Before, files: Files) {
  const filesOf = (all: Files, name: string) =>
    Object.entries(all).filter(([path]) => path.startsWith(`library/${name}/`))
  for (const [at, { state }] of model.lives.entries()) {
    if (state.name && state === before.states[at])
      expect(filesOf(files, state.name), 'no other preset changed').toEqual(filesOf(before.files, state.name))
  }
}

function presetsHoldWhatTheyShould({ model, studio }: World, files: Files) {
  const expectVersion = (text: string, { facts, saveVersion }: Version, what: string) =>
    expect(readSaveText(text), `no hand edit or game change is lost: ${what}`).toMatchObject({
      facts,
      version: saveVersion,
    })
  const folders = new Set(Object.keys(files).flatMap((path) => /^library\/([^/]+)/.exec(path)?.[1] ?? []))
  expect(folders, 'the library has the presets that it should').toEqual(
    new Set(model.living.map(({ state }) => state.name)),
  )
  for (const { state } of model.living)
    expectVersion(files[`library/${state.name}/payload.json`]!, state.version, 'on disk')
  if (model.tab) expectVersion(studio.editor.text, model.tab.shown, 'in the editor')
}

/** A wrong copy does no harm until the next update, so this looks at it now. */
function variantsKeepTheirLinks({ model }: World, files: Files) {
  for (const { state } of model.living) {
    const { link } = state.version
    const { basedOn, baseDeleted } = JSON.parse(files[`library/${state.name}/preset.json`]!)
    const copy = files[`library/${state.name}/based-on.json`]
    expect(
      [basedOn, baseDeleted !== undefined, copy && readSaveText(copy).facts],
      'a variant names its base, and holds it as of the last update',
    ).toEqual([link?.name, link?.deleted !== undefined, link?.copy])
  }
}

/** That each entry brings back the right preset is tried at the end of a sequence. */
function deletedPresetsAreInTheTrash({ model, studio }: World) {
  const ids = studio.trash().map(({ id }) => id)
  for (const life of model.living) life.trashId = undefined
  for (const life of model.deleted)
    life.trashId ??= ids.find((id) => model.deleted.every(({ trashId }) => trashId !== id))
  expect(ids.sort(), 'every deleted preset can be restored').toEqual(
    model.deleted.map(({ trashId }) => trashId).sort(),
  )
}

function historiesAreTheirOwn({ model, studio }: World) {
  for (const { state, versions } of model.living) {
    const strangers = studio.versions(state.name!).filter(({ changeId }) => !versions.has(changeId!))
    expect(
      strangers.map(({ label }) => label),
      "a history holds no other preset's versions",
    ).toEqual([])
  }
}

/** A wrong base does no harm until the next recapture, so this tries one for each preset, and writes nothing. */
async function nextRecaptureLosesNothing(world: World) {
  for (const life of world.model.living) {
    const { review, payloadText } = await world.studio.planCapture(life.state.name!)
    const { facts, conflicts, hasBase } = expectedCapture(world, life, 'edits')
    expect(
      review?.base !== 'none',
      'a recapture has a base if the character came from that preset, and only then',
    ).toBe(hasBase)
    expect(
      readSaveText(payloadText).facts,
      'no hand edit or game change is lost: at the next recapture',
    ).toEqual(facts)
    expect(
      review?.decisions.filter(({ conflict }) => conflict),
      'a recapture asks where both sides changed, and only there',
    ).toHaveLength(conflicts.length)
  }
}

export function noFileHolds(files: Files, identity: string) {
  const leaks = Object.keys(files).filter((path) => files[path]!.includes(identity))
  expect(leaks, 'no file holds identity').toEqual([])
}
