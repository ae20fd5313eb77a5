import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '#test/support/cli'

const cacheFolder = () => join(process.env.PRESET_STUDIO_HOME!, 'code-cache', process.versions.v8)
const cachedFiles = () => readdirSync(cacheFolder()).map((file) => join(cacheFolder(), file))
const version = async (env = {}) => {
  const { status, stdout, stderr } = await runCli(['--version'], { env })
  return { status, stdout, stderr }
}

it('keeps the code that it compiled, and uses it as it is', async () => {
  const first = await version()
  const kept = cachedFiles().map((file) => readFileSync(file, 'latin1'))
  expect(kept.length).toBeGreaterThan(0)
  await runCli(['--help'])
  expect(await version()).toEqual(first)
  expect(
    cachedFiles()
      .map((file) => readFileSync(file, 'latin1'))
      .join() === kept.join(),
  ).toBe(true)
})

it('replaces damaged code instead of running it', async () => {
  const first = await version()
  const damaged = cachedFiles().map((file) => {
    const bytes = readFileSync(file)
    writeFileSync(file, bytes.fill(0xff, bytes.length >> 1))
    return { file, bytes }
  })
  expect(await version()).toEqual(first)
  expect(damaged.filter(({ file, bytes }) => readFileSync(file).equals(bytes))).toHaveLength(0)
})

it('runs where the cache is switched off or cannot be written', async () => {
  const plain = await version({ NODE_DISABLE_COMPILE_CACHE: '1' })
  expect(plain).toMatchObject({ status: 0, stderr: '' })
  expect(existsSync(cacheFolder())).toBe(false)
  expect(await version({ PRESET_STUDIO_HOME: join(import.meta.filename, 'not-a-folder') })).toEqual(plain)
})
