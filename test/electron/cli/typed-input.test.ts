import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { serviceDispatcher } from '#services/editor/api/services'
import { Session } from '#services/editor/session'
import { runCli } from '#test/support/cli'
import { sampleProject, TestProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { expect, onTestFinished, test, vi } from 'vitest'

function scratchHome() {
  const home = scratchFolder()
  for (const variable of ['HOME', 'USERPROFILE']) vi.stubEnv(variable, home)
  onTestFinished(() => void vi.unstubAllEnvs())
  return home
}

test('~ is the home folder in arguments and options that are paths, and in nothing else', async () => {
  const home = scratchHome()
  const run = (...args: string[]) => runCli(args, { cwd: home })
  await run('init', '~/game', '--template', 'eternal')
  await run('--project=~/game', 'set', 'Rime_Witch', '--description', '~/text')
  await run('cook', '--project', '~/game', '--out=~/out')
  expect(existsSync(join(home, '~'))).toBe(false)
  expect(new TestProject(home).json('out/Preset_Rime_Witch.json').description).toBe('~/text')
})

test("~ is the home folder in the editor's paths", async () => {
  const home = scratchHome()
  const session = new Session()
  onTestFinished(() => session.close())
  const call = serviceDispatcher(session)
  await call('createFromTemplate', { folder: '~/game', template: 'eternal' })
  await call('openProject', { folder: '~/game' })
  await call('exportPreset', { name: 'Rime_Witch', out: '~/witch.json', dryRun: false })
  await call('saveVerifyReport', { path: '~/report.xml' })
  expect(await call('listFolder', { path: '~' })).toMatchObject({
    value: { path: home, entries: [{ name: 'game' }, { name: 'report.xml' }, { name: 'witch.json' }] },
  })
})

test('set --default names one preset, by its folder, and changes nothing else', async () => {
  const project = sampleProject()
  const before = project.read('preset-project.json')
  expect((await project.run('set', 'Rime_Witch', 'Gravecaller', '--default')).status).toBe(2)
  expect((await project.run('set', 'rime_witch', '--default')).stdout).toBe(
    'Rime_Witch is the default preset.\n',
  )
  expect(project.read('preset-project.json')).toBe(before.replace(/(?<="defaultPreset": ")\w+/, 'Rime_Witch'))
})
