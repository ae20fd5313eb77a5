import { expect, test } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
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

function library(presets: number, items: number) {
  roots.push(generateLibrary(Array(presets).fill(items)))
  return roots.at(-1)!
}

/** Runs Node to a successful end, start-up included. */
function node(cwd: string, ...args: string[]) {
  const start = performance.now()
  const { status, stderr, stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
  const milliseconds = performance.now() - start
  expect(status, stderr + stdout.slice(0, 2000)).toBe(0)
  return { milliseconds, stderr }
}

const studio = (root: string, ...args: string[]) => node(root, CLI, ...args).milliseconds

function freshCook(root: string, ...nodeArgs: string[]) {
  rmSync(join(root, 'fresh'), { recursive: true, force: true })
  return node(root, ...nodeArgs, CLI, 'cook', '--out', 'fresh', '--no-cache')
}

test('1,000 presets beside ajv-cli', async () => {
  const root = library(1000, 100)
  let edits = 0
  const times = await mediansOf(15, {
    ajv: () =>
      node(root, AJV_CLI, 'validate', '-s', 'save.schema.json', '-d', 'library/*/payload.json').milliseconds,
    check: () => studio(root, 'check', '--no-cache'),
    cook: () => freshCook(root).milliseconds,
    cookAgain: () => {
      writeFileSync(
        join(root, 'library/Hero_500/payload.json'),
        JSON.stringify(generatePayload(2000 + edits++, 100), null, 2),
      )
      return studio(root, 'cook', '--out', 'kept')
    },
  })
  const peer = { peer: 'ajv-cli, schema only', against: times.ajv, unit: 'ms' } as const
  recordRow({ work: '`check --no-cache`, 1,000 presets', ours: times.check, atMost: 1, ...peer })
  recordRow({ work: '`cook --no-cache` into an empty folder', ours: times.cook, atMost: 2.5, ...peer })
  recordRow({ work: '`cook` again, one preset changed', ours: times.cookAgain, atMost: 0.5, ...peer })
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
      writeFileSync(join(root, 'library/Hero_0/payload.json'), JSON.stringify(base, null, 2))
      return studio(root, 'update')
    }
  }
  const times = await mediansOf(5, { small: updating(50), large: updating(200) })
  recordRow({
    work: '`update`, 200 variants',
    ours: times.large,
    peer: '50 variants',
    against: times.small,
    unit: 'ms',
    atMost: 4.4,
  })
})
