import { cpSync, rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { describe, expect, it } from 'vitest'
import { cook } from '#services/cook/cook'
import { savePresets } from '#services/library/save'
import { runCli } from '#test/support/cli'
import { filesIn, minimalProject, TestProject } from '#test/support/project'

const INJECTOR = fileURLToPath(new URL('../../../support/fault-injection.cjs', import.meta.url))

async function runWithFault(original: TestProject, args: string[], fault: string) {
  const project = new TestProject()
  cpSync(original.root, project.root, { recursive: true })
  const result = await runCli(args, {
    cwd: project.root,
    env: { FAULT: fault },
    nodeArgs: ['--require', INJECTOR],
  })
  return { project, result, operations: Number(/operations: (\d+)/.exec(result.stderr)?.[1]) }
}

/** The outcome of a run with a fault at each file operation in turn, two at a time. */
async function* everyFault(original: TestProject, args: string[], mode: string, operations: number) {
  for (let at = 1; at <= operations; at += 2) {
    yield* await Promise.all([at, at + 1].map((when) => runWithFault(original, args, `${mode}:${when}`)))
  }
}

const without = (prefix: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).filter(([file]) => !file.startsWith(prefix)))
const sources = ({ root }: TestProject) => without('.preset-studio/', filesIn(root))

const output = (project: TestProject) => without('.preset-studio-cook/', filesIn(project.path('out')))

/** A second cook that replaces, adds and removes files. */
async function recook() {
  const original = minimalProject().addPreset('A', { gold: 1 }).addPreset('B', { gold: 1 })
  const args = ['cook', '--out', 'out', '--no-cache']
  await original.run(...args)
  await original.run('rename', 'B', 'C')
  original.write('library/A/payload.json', { gold: 2 })
  return { original, args, finished: await runWithFault(original, args, 'none:0') }
}

describe.each(['kill', 'fail', 'full'])(
  'a fault of kind "%s" at any file operation',
  { timeout: 600_000 },
  (mode) => {
    // A rename is the widest commit: it creates, removes and replaces files.
    it('leaves the whole old or the whole new preset, and blocks no later write', async () => {
      const original = minimalProject({ defaultPreset: 'Old' }).addPreset('Old', { gold: 1 })
      const args = ['rename', 'Old', 'New']
      const finished = await runWithFault(original, args, 'none:0')
      const states = [sources(original), sources(finished.project)]
      const seen = new Set<boolean>()
      for await (const { project, result } of everyFault(original, args, mode, finished.operations)) {
        const opened = await project.open()
        expect(states).toContainEqual(sources(project))
        const isNew = project.exists('library/New')
        expect(project.exists('library/Old')).toBe(!isNew)
        if (!result.signal) expect(result.status, result.stderr).toBe(isNew ? 0 : 3)
        seen.add(isNew)
        expect(
          (await savePresets(opened, 'Later', [{ name: isNew ? 'New' : 'Old', card: { notes: 'x' } }]))
            .written,
        ).toHaveLength(1)
      }
      expect(seen.size).toBe(2)
    })

    it('leaves the whole old or the whole new cooked output', async () => {
      const { original, args, finished } = await recook()
      for await (const { project, result } of everyFault(original, args, mode, finished.operations)) {
        if (!result.signal)
          expect(output(project), result.stderr).toEqual(
            output(result.status === 0 ? finished.project : original),
          )
        await project.open()
        expect([output(original), output(finished.project)]).toContainEqual(output(project))
        // Even a cook that fails its check first clears away what a killed one staged.
        project.write('library/A/payload.json', '')
        await cook(await project.open(), { out: project.path('out'), target: 'shipping', cache: false })
        expect([output(original), output(finished.project)]).toContainEqual(filesIn(project.path('out')))
      }
    })
  },
)

it('leaves a killed cook alone while its folder is locked, and still undoes it after a cook elsewhere', async () => {
  const { original, args, finished } = await recook()
  const isWhole = (project: TestProject) =>
    [original, finished.project].some((whole) => isDeepStrictEqual(output(whole), output(project)))
  let mixed: TestProject | undefined
  for (let at = finished.operations; !mixed && at > 0; at--) {
    const { project } = await runWithFault(original, args, `kill:${at}`)
    if (!isWhole(project)) mixed = project
  }
  const claim = 'out/.preset-studio-cook/locks/1-elsewhere-claim'
  mixed!.write(claim, '')
  await cook(await mixed!.open(), { out: mixed!.path('other'), target: 'shipping' })
  expect(isWhole(mixed!)).toBe(false)

  rmSync(mixed!.path(claim))
  await mixed!.open()
  expect(output(mixed!)).toEqual(output(original))
})

// Windows has no signal that one process can send and another can catch.
it.skipIf(process.platform === 'win32')('needs no later command after a cancelled cook', async () => {
  const { original, args, finished } = await recook()
  const statuses = new Set()
  for await (const { project, result } of everyFault(original, args, 'cancel', finished.operations)) {
    expect(output(project)).toEqual(output(result.status === 0 ? finished.project : original))
    statuses.add(result.signal ?? result.status)
  }
  expect(statuses).toEqual(new Set(['SIGTERM', 0]))
})

it('tries a rename again while another program holds the file', async () => {
  const { project, result } = await runWithFault(
    minimalProject().addPreset('A', {}),
    ['set', 'A', '--notes', 'kept'],
    'held:0',
  )
  expect(result.status).toBe(0)
  expect(project.json('library/A/preset.json').notes).toBe('kept')
})
