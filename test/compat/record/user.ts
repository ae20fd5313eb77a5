// Works with a release as its users do, so that it writes every kind of file that it can.

import { rmSync } from 'node:fs'
import { startPuppetGame } from '../runtime-package'
import { ANNA, BORIS, eternalSave, lanternSave } from '../saves'
import { hashesIn } from '../stored-files'
import { SAMPLE_GAME, type Studio } from '../studio'

const ICON =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const CHECK_OUT = "for (const file of process.argv.slice(1)) require('fs').chmodSync(file, 0o644)"

/** Gives what the release showed at the end, which a later version has to show too. */
export async function workAsUser(studio: Studio) {
  await createProject(studio)
  const changeId = await editPresets(studio)
  await fillTrash(studio)
  const played = await play(studio)
  await verify(studio)
  const editor = await useEditor(studio)
  await studio.ask('hosts approve https://saves.example --credential ETERNAL_TOKEN')
  await studio.ask('cook --out ../cooked')
  const secondProject = await inferSecondProject(studio)

  const { presets } = await studio.ask('list')
  const { trash } = await studio.ask('history')
  const history: Record<string, unknown> = {}
  for (const { name } of [...presets, ...trash])
    history[name] = (await studio.ask(`history ${name}`)).versions
  const { hosts } = await studio.ask('hosts')
  return { presets, trash, history, changeId, played, editor, hosts, secondProject }
}

async function capture(studio: Studio, name: string, save: object, status = 0) {
  studio.write('save.json', save)
  await studio.ask(`capture ${name} --from ../save.json`, status)
  rmSync(studio.path('save.json'))
}

async function createProject(studio: Studio) {
  await studio.ask('init project --template eternal')
  // The template's presets are too large to keep.
  for (const folder of ['library', '.preset-studio'])
    rmSync(studio.path(`project/${folder}`), { recursive: true, force: true })
  studio.edit('project/preset-project.json', (project) => {
    project.defaultPreset = 'Knight'
    project.strip.push({ id: 'party', paths: ['/party/*'], mode: 'pseudonym' })
    project.sources.backend = {
      type: 'rest',
      url: 'https://saves.example/{id}',
      credentialEnv: 'ETERNAL_TOKEN',
    }
  })
  studio.edit('project/save.schema.json', ({ properties }) => {
    properties.party = { type: 'array', items: { type: 'string' } }
  })
}

/** Gives the id of a change to two presets. */
async function editPresets(studio: Studio) {
  await capture(studio, 'Squire', eternalSave())
  studio.write('icon.png', Buffer.from(ICON, 'base64'))
  await studio.ask(
    'set Squire --availability Available --icon ../icon.png --add-label demo --order 1 --notes Première',
  )
  rmSync(studio.path('icon.png'))
  // An edit in another program, with line ends and a number that a rewrite would not keep.
  const payload = 'project/library/Squire/payload.json'
  studio.write(payload, studio.read(payload).replace(': 60', ': 60.0').replaceAll('\n', '\r\n'))
  await studio.ask('rename Squire Knight')
  await capture(studio, 'Knight', eternalSave({ craftingResource: 25 }))

  await capture(
    studio,
    'Veteran',
    eternalSave({ saveVersion: 2, worldMapProgress: {}, currentNodeId: 'Mill_Road' }),
  )
  await studio.ask('migrate Veteran')
  await capture(studio, 'Party', eternalSave({ party: [ANNA, BORIS] }))
  // Boris leaves, so that only the user's folder still knows his stand-in.
  await capture(studio, 'Party', eternalSave({ party: [ANNA] }))
  await capture(studio, 'Ranger', eternalSave())

  await capture(studio, 'Fixture', eternalSave({}, { itemId: 'Potion_Removed' }), 1)
  await studio.ask('set Fixture --availability Hidden --expect unknown-catalog-id --lock')
  return (await studio.ask('patch Veteran Party --path /craftingResource --set 500')).changeId
}

async function fillTrash(studio: Studio) {
  for (const name of ['Scout', 'Thief', 'Monk']) await studio.ask(`duplicate Knight ${name}`)
  await studio.ask('patch Scout --path /characterName --set First')
  await studio.ask('rename Monk Abbot')
  await studio.ask('delete Scout Thief')
  await studio.ask('delete Abbot')
  await capture(studio, 'Scout', eternalSave({ characterName: 'Second' }))
}

/** Gives the characters that a game would still hold. Each preset is edited afterwards, so that only the kept copy can be the base. */
async function play(studio: Studio) {
  const character = await startPuppetGame(studio, studio.checkout)
  await studio.ask('patch Knight --path /items/0/stackCount --set 5')
  await studio.ask('play Knight')
  const Knight = { ...character }
  await studio.ask('patch Knight --path /characterName --set Edited')

  await studio.ask('play Ranger')
  character.save = JSON.stringify({ ...JSON.parse(character.save), craftingResource: 50 })
  await studio.ask('capture Ranger')
  await studio.ask('patch Ranger --path /craftingResource --set 70')
  await studio.stop()
  return { Knight, Ranger: character }
}

async function verify(studio: Studio) {
  await studio.start(`${SAMPLE_GAME} --build nightly-7`)
  await studio.ask('verify Knight')
  await studio.ask('verify Fixture', 1)
  await studio.stop()
}

async function useEditor(studio: Studio) {
  const call = await studio.openEditor()
  const scout = await call('readPreset', { name: 'Scout' })
  await call('savePreset', { ...scout, payloadText: scout.payloadText.replace('Second', 'Saved') })

  const { name, cardText, payloadText, hashes } = await call('readPreset', { name: 'Scout' })
  const start = payloadText.indexOf('Saved')
  await call('keepDraft', {
    name,
    hashes,
    cardText: cardText.replace('Scout', 'Unsaved Scout'),
    payloadSplice: { start, end: start + 'Saved'.length, text: 'Unsaved ✎' },
    icon: `data:image/png;base64,${ICON}`,
  })

  await call('setCheckoutCommand', ['node', '-e', CHECK_OUT])
  const page = { theme: 'light', libraryWidth: 320, lastPreset: 'Scout', showsProblems: false }
  for (const [key, value] of Object.entries(page)) await call('remember', { key, value })
  await call('remember', { key: `cook.out ${studio.path('project')}`, value: '../cooked' })
  return {
    page,
    drafts: await call('listDrafts'),
    checkoutCommand: await call('readCheckoutCommand'),
    verdicts: {
      Knight: await call('readVerdict', { name: 'Knight' }),
      Fixture: await call('readVerdict', { name: 'Fixture' }),
    },
  }
}

/** A project whose own files the release wrote, and then changed. */
async function inferSecondProject(studio: Studio) {
  studio.write('lantern.json', lanternSave())
  await studio.ask('init ../lantern --from ../lantern.json --name Lantern')
  await studio.ask('capture Keeper --from ../lantern.json --project ../lantern')
  studio.write('items.csv', 'id,name\noil,Lamp oil\nrope,Rope\n')
  await studio.ask('catalog import ../items.csv --table items --project ../lantern')

  const schemaBefore = hashesIn(studio.path('lantern'))['save.schema.json']
  studio.write('lantern.json', lanternSave({ lives: 3 }))
  const { changeId } = await studio.ask('schema update --from ../lantern.json --project ../lantern')
  for (const file of ['lantern.json', 'items.csv']) rmSync(studio.path(file))
  await studio.ask('check --strict --project ../lantern')
  return { changeId, schemaBefore }
}
