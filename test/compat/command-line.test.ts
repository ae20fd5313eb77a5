import { describe, expect, test } from 'vitest'
import { helpOf } from './command-surface'
import { RELEASES } from './releases'
import { runScript, SCRIPTS } from './scripts'

describe.each(RELEASES)('a script written for $version', ({ recording, upgrade }) => {
  test('finds every command, flag and choice', async () => {
    const studio = upgrade()
    for (const [command, flags] of Object.entries<string[]>(recording.json('flags.json'))) {
      const today = await helpOf(studio, command)
      expect.soft(today.usage).toContain(`preset-studio ${command}`)
      expect.soft(today.flags, command).toEqual(expect.arrayContaining(flags))
    }
  })

  // Elsewhere there is always a display, so a window would open.
  test.runIf(process.platform === 'linux')(
    'gets an address from "open" where there is no display',
    async () => {
      expect(await upgrade().start('open')).toMatchObject({ url: expect.stringMatching(/^http:/) })
    },
  )

  test.each(Object.entries<object>(recording.json('results.json')))(
    'gets the same exit statuses, error codes, JSON keys and types: %s',
    async (title, results) => {
      expect(await runScript(upgrade(), SCRIPTS[title])).toMatchObject(results)
    },
  )
})
