import { capturePreset } from '#services/capture/apply'
import { checkProject } from '#services/check/check'
import { UnsavedChecker } from '#services/check/unsaved-checker'
import { cook } from '#services/cook/cook'
import { exportPreset } from '#services/cook/export'
import { basesIdOf } from '#services/library/bases'
import { deletePresets, duplicatePreset, renamePreset } from '#services/library/manage'
import { savePresets } from '#services/library/save'
import { createFromSaves } from '#services/setup/from-saves'
import { updateProjectSchema } from '#services/setup/schema-update'
import { readSave } from '#services/sources/read-save'
import { SaveFolder } from '#services/sources/save-folder'
import { decodeSave } from '#services/sources/saves/save-file'
import { applyResolutions, planResolutions } from '#services/vcs/resolve'
import { Git, hasGit } from '#test/support/git'
import { counted, Engine, f32, fields, heroSave, i64, join, STEAM_ID, str } from '#test/support/gvas'
import { JPEG } from '#test/support/images'
import {
  filesIn,
  hasRealSaves,
  minimalProject,
  REAL_SAVES,
  sampleProject,
  TestProject,
} from '#test/support/project'
import { createHash } from 'node:crypto'
import { readFileSync, utimesSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'

const ue = new Engine('5.4')
const PAYLOAD = 'library/Hero/payload.json'
const FORM = 'library/Hero/form.json'
const fileOf = (bytes: Buffer) => new TestProject().write('slot.sav', bytes)
const valueOf = (bytes: Buffer) => JSON.parse(decodeSave(bytes).text)

async function capture(folder: TestProject, bytes: Buffer, name = 'Hero') {
  const project = await folder.open()
  return capturePreset(project, {
    name,
    yes: true,
    save: await readSave(project, { kind: 'file', path: fileOf(bytes) }),
  })
}

async function adopted(bytes = heroSave()) {
  const folder = new TestProject()
  await createFromSaves({ folder: folder.root, from: [fileOf(bytes)] })
  await capture(folder, bytes)
  return folder
}

async function exported(folder: TestProject, name = 'Hero') {
  const out = new TestProject().path('out.sav')
  await exportPreset(await folder.open(), { name, out, keepStripped: true })
  return readFileSync(out)
}

async function errorsOf(folder: TestProject) {
  const { findings } = await checkProject(await folder.open(), {})
  return findings
    .filter(({ severity }) => severity === 'error')
    .map(({ code, file, path }) => `${code} ${file}${path}`)
}

describe('a binary preset', () => {
  it('holds no identity, and is exported and cooked with its edits, from a CRLF checkout too', async () => {
    const folder = await adopted()
    expect(JSON.stringify(filesIn(folder.root))).not.toContain(STEAM_ID)
    folder.edit(PAYLOAD, (save) => {
      save.Motto = 'A much longer motto, naïvely'
      save.Items = [save.Items[1], save.Items[0], save.Items[1], { ItemId: 'new' }]
    })
    for (const file of [PAYLOAD, FORM, 'form.json'])
      folder.write(file, folder.read(file).replaceAll('\n', '\r\n'))
    expect(await errorsOf(folder)).toEqual([])
    const bytes = await exported(folder)
    expect(valueOf(bytes)).toEqual(folder.json(PAYLOAD))
    expect((await capture(folder, heroSave())).written).toEqual([])

    const out = new TestProject()
    const cookAll = async () => cook(await folder.open(), { out: out.root, target: 'development' })
    await cookAll()
    const saveSha256 = createHash('sha256').update(bytes).digest('hex')
    expect(out.json('manifest.json').presets).toMatchObject([{ saveFile: 'Preset_Hero.sav', saveSha256 }])
    expect(readFileSync(out.path('Preset_Hero.sav'))).toEqual(bytes)
    expect((await cookAll()).written).toEqual([])
    await renamePreset(await folder.open(), 'Hero', 'Knight')
    expect((await cookAll()).removed).toContain('Preset_Hero.sav')
    expect(await exported(folder, 'Knight')).toEqual(bytes)
  })

  it('is refused where opaque data holds the account id', async () => {
    const folder = await adopted()
    const more = [ue.struct('Ticket', 'NativeTicket', i64(BigInt(STEAM_ID)))]
    await expect(capture(folder, heroSave({ more }), 'Other')).rejects.toThrow(
      /\/Ticket\/\$bytes is encoded data/,
    )
  })

  it('takes a field that only another save has, and reports it while none does', async () => {
    const folder = await adopted()
    folder.edit(PAYLOAD, (save) => (save.Speed = 1))
    const unknown = [`unknown-type ${PAYLOAD}/Speed`]
    expect(await errorsOf(folder)).toEqual(unknown)
    await expect(exported(folder)).rejects.toThrow(/\/Speed is in no save/)

    const speed = ue.property('Speed', 'Float', f32(1))
    await capture(folder, heroSave({ more: [speed] }), 'Fast')
    expect(await errorsOf(folder)).toEqual([])
    expect((await exported(folder)).includes(speed)).toBe(true)
    await deletePresets(await folder.open(), ['Fast'])
    expect(await errorsOf(folder)).toEqual(unknown)

    await updateProjectSchema(await folder.open(), {
      from: [fileOf(ue.save(ue.string('SteamId', STEAM_ID), ue.string('Motto', 'Hi'), speed))],
    })
    expect(await errorsOf(folder)).toEqual([])
    expect(folder.json('save.schema.json').properties).toMatchObject({
      Gold: { type: 'integer' },
      Speed: { type: 'number' },
    })
  })

  it('has the same findings in the editor, and a damaged form is one until a recapture mends it', async () => {
    const folder = await adopted()
    const checker = new UnsavedChecker(await folder.open())
    const payloadText = folder.read(PAYLOAD).replace('"sword"', `"${'x'.repeat(2000)}"`)
    const findings = await checker.check({
      name: 'Hero',
      cardText: folder.read('library/Hero/preset.json'),
      payloadText,
    })
    checker.stop()
    expect(findings).toContainEqual(expect.objectContaining({ code: 'unwritable', path: '/Items/0/ItemId' }))

    folder.edit(FORM, (form) => (form.gvas.owner = STEAM_ID))
    expect(await errorsOf(folder)).toEqual([`unreadable ${FORM}`])
    await capture(folder, heroSave())
    expect(await errorsOf(folder)).toEqual([])
  })

  it('keeps hand edits through a recapture by a newer engine, whose undo brings the old form back', async () => {
    const folder = await adopted(heroSave({ ue: new Engine('5.3') }))
    folder.edit(PAYLOAD, (save) => (save.Motto = 'Mine'))
    const before = {
      bytes: await exported(folder),
      payloadText: folder.read(PAYLOAD),
      basesId: basesIdOf(await folder.open(), 'Hero'),
    }
    await capture(folder, heroSave({ gold: 5 }))
    await duplicatePreset(await folder.open(), 'Hero', 'Copy')
    const after = await exported(folder, 'Copy')
    expect(valueOf(after)).toMatchObject({ Gold: 5, Motto: 'Mine' })
    expect(after.includes(ue.header())).toBe(true)
    await savePresets(await folder.open(), 'Saved', [{ name: 'Hero', ...before }])
    expect(await exported(folder)).toEqual(before.bytes)
  })

  it.skipIf(!hasGit)('knows the fields of both recaptures after a merge', async () => {
    const folder = await adopted()
    const git = new Git(folder.root).init()
    await git.diverge(
      () => capture(folder, heroSave({ more: [ue.int('Ours', 1)] })),
      () => capture(folder, heroSave({ more: [ue.bool('Theirs', true)] })),
    )
    git.attempt('merge', 'feature')
    expect(folder.read(FORM)).toContain('<<<<<<<')
    const project = await folder.open()
    await applyResolutions(project, await planResolutions(project), {})
    expect(valueOf(await exported(folder))).toMatchObject({ Ours: 1, Theirs: true })
  })

  it('travels in a pack to a project that has never seen its form', async () => {
    const [folder, other] = [await adopted(), minimalProject()]
    await folder.run('pack', 'Hero', '--out', other.path('sent.zip'))
    await other.run('import', 'sent.zip')
    expect(await exported(other)).toEqual(await exported(folder))
  })

  it.skipIf(!hasRealSaves)(
    "puts a real character's inventory on the sheet, without its account id",
    async () => {
      const folder = await adopted(readFileSync(`${REAL_SAVES}/unreal/abiotic-character-5.4.sav`))
      expect(folder.json('preset-project.json').views.tabs[0].widgets).toContainEqual({
        type: 'grid',
        collection: 'inventory',
      })
      folder.edit(
        PAYLOAD,
        (save) => (save.CharacterSaveData.EquipmentInventory[0].ItemDataTable.RowName = 'cape'),
      )
      const bytes = await exported(folder)
      expect(valueOf(bytes)).toEqual(folder.json(PAYLOAD))
      expect(bytes.includes('76561190000000451')).toBe(false)
    },
  )
})

it('a preset remembers a wrapper that the project lacks', async () => {
  const folder = minimalProject()
  await capture(folder, gzipSync('{"hp":1}'))
  expect(decodeSave(await exported(folder)).form.wrappers).toEqual(['gzip'])
})

it.each(['4.27', '5.6'] as const)(
  'the interaction sample captures and exports a save of Unreal %s',
  async (version) => {
    const engine = new Engine(version)
    const { property, struct, structs, reals } = {
      ...engine,
      property: engine.property.bind(engine),
      structs: engine.structs.bind(engine),
    }
    const foliage = fields(
      property('StaticMesh', 'SoftObject', engine.softPath('/Game/Foliage/SM_Pine', 'SM_Pine')),
      struct('Location', 'Vector', reals(1, 2, 3)),
    )
    const actor = fields(
      property('SaveKey', 'Name', str('Camp.Chest')),
      struct('Transform', 'Transform', fields(struct('Rotation', 'Quat', reals(0, 0, 0, 1)))),
      struct('InteractableState', 'State', fields(property('CurrentHP', 'Float', f32(40)))),
      structs('SavedObjects', 'Saved', [
        fields(
          engine.string('ObjectName', 'Chest'),
          engine.bytes('Bytes', engine.object(engine.int('TimesInteracted', 4))),
        ),
      ]),
    )
    const bytes = engine.save(
      structs('RemovedFoliageInstances', 'EDSavedRemovedFoliageInstance', [foliage]),
      structs('SavedActors', 'EDSavedActorExtendedData', [actor]),
      property('DestroyedActorSaveKeys', ['Array', 'Name'], counted([str('Bridge.Barricade')])),
    )
    const folder = sampleProject('interaction')
    expect((await capture(folder, bytes)).findings).toEqual([])
    expect(folder.json(PAYLOAD).SavedActors[0].SavedObjects[0].Bytes).toEqual({ TimesInteracted: 4 })
    expect(await exported(folder)).toEqual(bytes)
    expect(valueOf(await exported(folder, 'Bridge_Cleared')).DestroyedActorSaveKeys).toContain(
      'Mill.Barrel.South',
    )
  },
)

it("lists Pulse Save's slots by their metas, prefers a staged save and offers a backup", async () => {
  const folder = minimalProject({
    sources: { slots: { type: 'folder', path: 'slots', layout: 'pulse-save' } },
  })
  const write = (file: string, bytes: Buffer) => utimesSync(folder.write(`slots/${file}`, bytes), 1e9, 1e9)
  const meta = (name: string, day: number, entry?: Buffer) => {
    const stamp =
      entry &&
      fields(
        ue.string('Identifier', 'Game'),
        ue.int('Size', entry.length),
        ue.int('Crc32', gzipSync(entry).subarray(-8).readInt32LE()),
      )
    const record = ue.object(
      ue.string('DisplayName', name),
      ue.struct('SavedAt', 'DateTime', i64(638_000_064_000_000_000n + BigInt(day) * 864_000_000_000n)),
      ue.property('PlayTime', 'Float', f32(65)),
      ue.string('LevelName', 'Mine'),
      ue.bytes('Thumbnail', JPEG),
      stamp ? ue.struct('Entry', 'PulseSaveEntryStamp', stamp) : [],
    )
    return ue.save(
      ue.map(
        'StaticRecords',
        'Name',
        ['Struct', 'Record'],
        [[str('PulseSaveSlotMeta'), fields(ue.bytes('Data', record))]],
      ),
    )
  }
  const [older, newer] = [heroSave({ gold: 1 }), heroSave({ gold: 2 })]
  write('Save_1/Game.sav', older)
  write('Save_1/slot_meta.sav', meta('Committed', 1, older))
  write('Save_1/.staging/Game.sav', newer)
  write('Save_1/.staging/slot_meta.sav', meta('Staged', 9, newer))
  write('Save_2/Game.sav', join(newer.subarray(0, 200)))
  write('Save_2/slot_meta.sav', meta('Lost', 8, newer))
  write('Save_2/Game.sav.bak', older)
  write('Save_2/slot_meta.sav.bak', meta('Earlier', 7, older))
  write('Save_3/Game.sav', newer)
  write('Save_3/slot_meta.sav', meta('Stale', 6, older))
  write('Save_4/Game.sav', older)
  write('Save_4/slot_meta.sav', meta('Unstamped', 5))

  const slots = new SaveFolder(await folder.open(), 'slots')
  expect((await slots.list()).saves).toMatchObject([
    {
      name: 'Staged',
      savedAt: '2022-10-08T00:00:00.000Z',
      playTimeSeconds: 65,
      location: 'Mine',
      hasThumbnail: true,
    },
    { name: 'Earlier', note: 'Backup' },
    { name: 'Unstamped' },
    { name: 'Save_2', problem: expect.stringContaining('cut off') },
    { name: 'Save_3', note: "The slot's meta is not of this save", hasThumbnail: false },
  ])
  expect(JSON.parse((await slots.open()).text).Gold).toBe(2)
  expect(JSON.parse((await slots.open('2')).text).Gold).toBe(1)
  await expect(slots.open('4')).rejects.toThrow(/has a backup: it is save 2/)
})
