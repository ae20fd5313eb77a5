import { expect, test } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { CLI } from '../support/cli'
import { generateLibrary, generatePayload } from './support/library'
import { mediansOf, recordRow } from './support/rows'

const AJV_CLI = createRequire(import.meta.url).resolve('ajv-cli/dist/index.js')
const PEAK_MEMORY = fileURLToPath(new URL('support/peak-memory.cjs', import.meta.url))

const roots: string[] = []
test.afterEach(() => roots.splice(0).forEach((root) => rmSync(root, { recursive: true })))

function library(presets: number, items: number, payloadOf = generatePayload) {
  roots.push(generateLibrary(Array(presets).fill(items), payloadOf))
  return roots.at(-1)!
}

function write(root: string, file: string, value: unknown) {
  writeFileSync(join(root, file), JSON.stringify(value, null, 2))
  return file
}

/** Runs Node to a successful end, start-up included, as on a new build machine: no user folder and no compiled code. */
function node(cwd: string, ...args: string[]) {
  const home = mkdtempSync(join(cwd, '.home-'))
  const env = { ...process.env, PRESET_STUDIO_HOME: home, NODE_DISABLE_COMPILE_CACHE: '1' }
  const start = performance.now()
  const { status, stderr, stdout } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  const milliseconds = performance.now() - start
  expect(status, stderr + stdout.slice(0, 2000)).toBe(0)
  return { milliseconds, stdout, stderr }
}

const studio = (root: string, ...args: string[]) => node(root, CLI, ...args).milliseconds

function freshCook(root: string, ...nodeArgs: string[]) {
  rmSync(join(root, 'fresh'), { recursive: true, force: true })
  return node(root, ...nodeArgs, CLI, 'cook', '--out', 'fresh', '--no-cache')
}

function withWarning(seed: number, itemCount: number) {
  const payload = generatePayload(seed, itemCount)
  payload.items.at(-1).notInSchema = true
  return payload
}

test('1,000 presets beside ajv-cli', async () => {
  const [root, warned] = [library(1000, 100), library(1000, 100, withWarning)]
  expect(node(warned, CLI, 'check', '--no-cache').stdout).toMatch(/0 errors, 1,?000 warnings/)
  let edits = 0
  const change = () => write(root, 'library/Hero_500/payload.json', generatePayload(2000 + edits++, 100))
  const times = await mediansOf(9, {
    ajv: () =>
      node(root, AJV_CLI, 'validate', '-s', 'save.schema.json', '-d', 'library/*/payload.json').milliseconds,
    check: () => studio(root, 'check', '--no-cache'),
    checkWarned: () => studio(warned, 'check', '--no-cache'),
    checkOne: () => studio(root, 'check', change()),
    cook: () => freshCook(root).milliseconds,
    cookAgain: () => {
      change()
      return studio(root, 'cook', '--out', 'kept')
    },
  })
  const peer = { peer: 'ajv-cli, schema only', against: times.ajv, unit: 'ms' } as const
  recordRow({ work: '`check --no-cache`, 1,000 presets', ours: times.check, atMost: 1.25, ...peer })
  recordRow({ work: 'The same, with one warning in each', ours: times.checkWarned, atMost: 1.4, ...peer })
  recordRow({ work: '`check` of one changed file', ours: times.checkOne, atMost: 0.4, ...peer })
  recordRow({ work: '`cook --no-cache` into an empty folder', ours: times.cook, atMost: 1.75, ...peer })
  recordRow({ work: '`cook` again, one preset changed', ours: times.cookAgain, atMost: 0.75, ...peer })
})

test('10,000 presets', async () => {
  const [small, large] = [library(1000, 100), library(10_000, 100)]
  let peakMegabytes = 0
  const times = await mediansOf(3, {
    small: () => freshCook(small).milliseconds,
    large: () => {
      const { milliseconds, stderr } = freshCook(large, '--require', PEAK_MEMORY)
      for (const [, kilobytes] of stderr.matchAll(/peak-kilobytes (\d+)/g))
        peakMegabytes = Math.max(peakMegabytes, Number(kilobytes) / 1024)
      return milliseconds
    },
  })
  recordRow({
    work: '`cook --no-cache`, 10,000 presets',
    ours: times.large,
    peer: '1,000 presets',
    against: times.small,
    unit: 'ms',
    atMost: 11,
  })
  recordRow({
    work: 'Peak memory of that cook',
    ours: peakMegabytes,
    peer: 'budget',
    against: 500,
    unit: 'MB',
    atMost: 1,
  })
})

test('one preset of 50,000 items', async () => {
  const [small, large] = [library(1, 5000), library(1, 50_000)]
  const times = await mediansOf(5, {
    small: () => freshCook(small).milliseconds,
    large: () => freshCook(large).milliseconds,
  })
  recordRow({
    work: '`cook --no-cache`, one preset of 50,000 items',
    ours: times.large,
    peer: '5,000 items',
    against: times.small,
    unit: 'ms',
    atMost: 12,
  })
})

test('200 variants', async () => {
  const updating = (count: number) => {
    const root = library(1, 100)
    studio(root, 'duplicate', 'Hero_0', '--linked', '--vary', `/craftingResource=${[...Array(count).keys()]}`)
    const base = generatePayload(0, 100)
    return () => {
      base.items[0].itemLevel++
      write(root, 'library/Hero_0/payload.json', base)
      return studio(root, 'update')
    }
  }
  const times = await mediansOf(3, { small: updating(50), large: updating(200) })
  recordRow({
    work: '`update`, 200 variants',
    ours: times.large,
    peer: '50 variants',
    against: times.small,
    unit: 'ms',
    atMost: 4.4,
  })
})

test('a recapture in which every item is new', async () => {
  const root = library(1, 10_000)
  const [before, after] = [1, 2].map((seed) => write(root, `${seed}.json`, generatePayload(seed, 10_000)))
  let round = 0
  const { first, again } = await mediansOf(3, {
    first: () => studio(root, 'capture', `New_${++round}`, '--from', before),
    again: () => studio(root, 'capture', `New_${round}`, '--from', after, '--yes'),
  })
  recordRow({
    work: 'Recapture of 10,000 items, all new',
    ours: again,
    peer: 'a first capture',
    against: first,
    unit: 'ms',
    atMost: 2.5,
  })
})

test('a schema update with many new fields', async () => {
  const root = library(1, 100)
  const updating = (count: number) => {
    const fields = Object.fromEntries(
      Array.from({ length: count }, (_, index) => [`added${index}Value`, index]),
    )
    const save = write(root, `${count}.json`, { ...generatePayload(0, 100), ...fields })
    return () => studio(root, 'schema', 'update', '--from', save, '--dry-run')
  }
  const times = await mediansOf(3, { small: updating(1700), large: updating(17_000) })
  recordRow({
    work: '`schema update`, 17,000 new fields',
    ours: times.large,
    peer: '1,700 fields',
    against: times.small,
    unit: 'ms',
    atMost: 12,
  })
})
