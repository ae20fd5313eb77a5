// Command lines whose results are pinned. Each script starts from the files that the release left.
// A step is a command line, which gets `--json`, or a function that sets the scene for the next ones.

import { once } from 'node:events'
import { chmodSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { shapeOf } from './command-surface'
import { eternalSave, lanternSave } from './saves'
import { SAMPLE_GAME, type Studio } from './studio'

type Step = string | ((studio: Studio) => unknown)

const write = (file: string, content: unknown) => (studio: Studio) => studio.write(file, content)
const stop = (studio: Studio) => studio.stop()
const KEEPS_RUNNING = /^(serve|sample-game)\b(?!.*nowhere)/

/** A backend on loopback that knows one character. */
async function startBackend(studio: Studio) {
  const server = createServer((request, response) =>
    request.url === '/1' ? response.end(JSON.stringify(eternalSave())) : request.destroy(),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  studio.onStop(() => server.close())
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/{id}`
  studio.edit('project/preset-project.json', ({ sources }) => {
    sources.backend = { type: 'rest', url }
    sources.guarded = { type: 'rest', url, credentialEnv: 'ETERNAL_TOKEN' }
  })
}

export const SCRIPTS: Record<string, Step[]> = {
  reading: [
    'list',
    'show Knight',
    'show Fixture',
    'show Knight --payload',
    'find label demo',
    'find $..itemId',
    'find label absent',
    'diff Knight Veteran',
    'diff Knight@1 Knight@2 --exit-code',
    'history',
    'history Knight',
    'show Nobody',
    'list --project nowhere',
    'list --no-such-flag',
    'no-such-command',
  ],
  editing: [
    'set Knight Ranger --description Brave',
    'patch Knight Ranger --path /craftingResource --set 7 --dry-run',
    'patch Knight --path /craftingResource --set 7',
    'patch Knight --card --path /description --replace Brave --with Bold',
    'patch Fixture --path /craftingResource --set 7',
    'duplicate Knight',
    'rename Ranger Hunter',
    'rename Hunter Knight',
    'rename Hunter CON',
    'delete Hunter',
    'restore Hunter',
    'restore Knight 1',
    'restore Knight 99',
    'set Veteran --order 5',
    'restore --change <the last>',
    (studio) => rmSync(studio.path('home/settings.json')),
    (studio) => chmodSync(studio.path('project/library/Knight/preset.json'), 0o444),
    'set Knight --order 2',
  ],
  'capturing from files': [
    write('save.json', eternalSave({ craftingResource: 99, characterName: 'Captured' })),
    'capture New --from ../save.json --dry-run',
    'capture New --from ../save.json',
    'capture Knight --from ../save.json',
    'capture Knight --from ../save.json --prefer game',
    'capture Fixture --from ../save.json',
    'capture New --from ../absent.json',
    write('many.json', eternalSave({ compendiumEntries: [...'abcdefgh'].map((entryId) => ({ entryId })) })),
    'capture New --from ../many.json',
    'capture New --from ../save.json',
    write('other.json', lanternSave()),
    'capture Other --from ../other.json',
    write('cut.json', '{ "characterId": '),
    'capture Cut --from ../cut.json',
    write('deep.json', `${'['.repeat(600)}${']'.repeat(600)}`),
    'capture Deep --from ../deep.json',
    write('newer.json', eternalSave({ saveVersion: 99 })),
    'capture Knight --from ../newer.json',
    write('encoded.json', eternalSave({ blob: btoa(JSON.stringify({ owner: eternalSave().accountId })) })),
    'capture Encoded --from ../encoded.json',
    write('old.json', eternalSave({ saveVersion: 2 })),
    'capture Old --from ../old.json',
    'migrate --dry-run',
    'migrate',
    'export Knight --out ../exported.json',
    'export Knight --out ../other.json',
  ],
  sources: [
    write('home/sample-game/Saved/SaveGames/slot.json', eternalSave()),
    'sources',
    'sources saves',
    'sources absent',
    'capture Folder --source saves',
    'hosts',
    'hosts approve https://other.example --credential OTHER_TOKEN',
    'hosts revoke https://other.example',
    startBackend,
    'sources',
    'capture Remote --source backend --id 1',
    'capture Remote --source backend --id 2',
    'capture Remote --source guarded --id 1',
  ],
  'checking and cooking': [
    'check',
    'check --format sarif',
    'cook --out ../cooked --exclude Hidden --dry-run',
    'cook --out ../demo',
    write('taken/Preset_Knight.json', '{}'),
    'cook --out ../taken',
    'cook --out ../taken/Preset_Knight.json/below',
    (studio) => studio.ask('patch Ranger --path /unheardOf --set 1'),
    'check Ranger --strict',
    write('project/library/Ranger/payload.json', eternalSave({}, { stackCount: 9999 })),
    'check --by-cause',
    'cook --out ../demo',
    'fix --dry-run',
    'fix',
    write('project/library/Ranger/payload.json', eternalSave({ saveVersion: 99 })),
    'migrate Ranger',
    write('project/library/Veteran/payload.json', '{'),
    'find $..itemId',
    write('project/library/Ranger/preset.json', '{'),
    'list',
    'show Ranger',
    (studio) => rmSync(studio.path('project/library'), { recursive: true }),
    'check',
    'cook --out ../demo',
    (studio) => rmSync(studio.path('project/save.schema.json')),
    'check Knight',
    write('project/preset-project.json', { formatVersion: 1, name: 'Eternal', schema: '../outside.json' }),
    'check Knight',
  ],
  'setting up': [
    'init ../copy --template life',
    'init ../lantern --template life',
    write('lantern.json', lanternSave({ coins: undefined, gold: 40, level: 2 })),
    'init ../inferred --from ../lantern.json --dry-run',
    'init ../inferred --from ../lantern.json',
    'schema update --from ../lantern.json --project ../lantern --dry-run',
    'schema update --from ../lantern.json --project ../lantern',
    write('items.csv', 'id,name\noil,Whale oil\nmatch,Match\n'),
    'catalog import ../items.csv --table items --replace --project ../lantern',
    'catalog import ../absent.csv',
    'serve',
    'serve --project nowhere',
    'open --project nowhere',
  ],
  'running games': [
    'play Knight',
    'verify Knight',
    SAMPLE_GAME,
    'games',
    'capture Live',
    'diff Knight game',
    'play Knight',
    'verify Knight',
    'verify Fixture',
    'verify Fixture --expect',
    write('project/library/Fixture/payload.json', eternalSave()),
    'verify Fixture',
    'games --test',
    write('project/library/Ranger/payload.json', eternalSave({ saveVersion: 99 })),
    'play Ranger',
    'verify Ranger',
    stop,
    `${SAMPLE_GAME} --net-mode client`,
    'capture Client',
    stop,
    `${SAMPLE_GAME} --cooked ../cooked --menu`,
    'capture Menu',
    'sample-game --serve-backend 0',
    'sample-game --cooked nowhere',
  ],
}

/** By command line: its exit status, the code of its error, and the shape of its JSON. */
export async function runScript(studio: Studio, steps: Step[]) {
  const results: Record<string, object> = {}
  let changeId = ''
  for (const step of steps) {
    if (typeof step !== 'string') {
      await step(studio)
      continue
    }
    const line = step.replace('<the last>', changeId)
    const { status, json } = KEEPS_RUNNING.test(line)
      ? { status: 'running', json: await studio.start(line) }
      : await studio.run(line.includes('--format') ? line : `${line} --json`)
    changeId = json.changeId ?? changeId
    let title = step
    while (title in results) title += ' (again)'
    results[title] = { status, error: json.error?.code ?? null, shape: shapeOf(json) }
  }
  return results
}
