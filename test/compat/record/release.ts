import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ROOT, TestFolder } from '../../support/folder'
import { helpOf } from '../command-surface'
import { runtimeExports } from '../runtime-package'
import { runScript, SCRIPTS } from '../scripts'
import { installFiles, storeFiles } from '../stored-files'
import { Studio } from '../studio'
import { workAsUser } from './user'

async function recordRelease(checkout: string) {
  const { version } = new TestFolder(checkout).json('package.json')
  const recording = new TestFolder(join(ROOT, 'test/compat/releases', version))
  const files = new TestFolder(recording.path('files'))
  if (existsSync(recording.root)) throw new Error(`${version} is pinned already, in ${recording.root}.`)

  async function onNewMachine<Result>(work: (studio: Studio) => Promise<Result>) {
    const studio = new Studio(checkout)
    return work(studio).finally(() => studio.remove())
  }

  await onNewMachine(async (studio) => {
    recording.write('seen.json', await workAsUser(studio))
    await studio.stop()
    storeFiles(studio, files)
  })

  const results: Record<string, unknown> = {}
  for (const [title, steps] of Object.entries(SCRIPTS)) {
    results[title] = await onNewMachine((studio) => {
      installFiles(files, studio)
      return runScript(studio, steps)
    })
  }
  recording.write('results.json', results)
  recording.write('flags.json', await onNewMachine((studio) => flagsBelow(studio, '')))
  recording.write('package-contents.json', {
    import: await runtimeExports(checkout, 'import'),
    require: await runtimeExports(checkout, 'require'),
    schemas: readdirSync(join(checkout, 'schemas')),
  })
}

async function flagsBelow(studio: Studio, command: string): Promise<Record<string, string[]>> {
  const { flags, subcommands } = await helpOf(studio, command)
  const all = { [command]: flags }
  for (const name of subcommands) Object.assign(all, await flagsBelow(studio, `${command} ${name}`.trim()))
  return all
}

const [checkout] = process.argv.slice(2)
if (!checkout) throw new Error('Name the folder of a built checkout of the release.')
await recordRelease(resolve(checkout))
