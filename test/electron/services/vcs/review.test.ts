import { compare } from '#services/capture/compare'
import { bulkEdit } from '#services/library/bulk-edit'
import { listVersions, restoreVersion } from '#services/library/history'
import { lockDigestOf } from '#services/library/lock-digest'
import { deletePresets, duplicatePreset, renamePreset } from '#services/library/manage'
import { editCards, savePresets } from '#services/library/save'
import { diffSince } from '#services/vcs/review'
import { revisionChoices } from '#services/vcs/revision'
import { vcsStatus } from '#services/vcs/status'
import { libraryDiffMarkdown } from '#shared/operations/vcs/markdown'
import { carry, changed, guid, KNIGHT, set } from '#test/support/characters'
import { runCli } from '#test/support/cli'
import { hasGit } from '#test/support/git'
import { sampleProject } from '#test/support/project'
import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CARD, Clone, PAYLOAD } from './team'

const name = 'Ashen_Knight'

describe.skipIf(!hasGit)('review', () => {
  test('tells what was added, removed, renamed, re-gated and changed', async () => {
    const clone = await Clone.create()
    clone.addPreset('Old', changed(KNIGHT, set({ craftingResource: 1 }))).addPreset('Same', KNIGHT)
    clone.git.commit()
    clone.git.run('tag', 'v1')
    const project = await clone.open()
    clone.play(carry('Potion_Mana', 1, 5))
    await editCards(project, [{ name, set: { availability: 'Hidden', locked: true } }])
    await renamePreset(project, name, 'Warden')
    await deletePresets(project, ['Old'])
    clone.addPreset('New', KNIGHT)
    clone.write('library/Same/payload.json', KNIGHT.replaceAll('\n  ', '\r\n\t'))

    const { stdout, status } = await clone.run('diff', '--since', 'v1', '--exit-code')
    expect(status).toBe(1)
    expect(stdout).toMatchInlineSnapshot(`
      "Added
        New, Available

      Removed
        Old, Available

      Renamed
        Ashen_Knight → Warden

      Availability
        Ashen Knight (Warden): Available → Hidden

      Ashen Knight (Warden)
        Card
          ~ Availability: Available → Hidden
          + Alias added: Ashen_Knight
          + Locked added: yes
        Items
          + Item added: Mana Potion

      1 preset added, 1 removed and 1 changed since v1.
      "
    `)
    const side = { kind: 'preset', name: 'Warden' } as const
    const { before, changes } = await compare(project, { ...side, revision: 'v1' }, side)
    expect(before).toBe('Ashen_Knight (at v1)')
    expect(changes).toEqual((await diffSince(project, 'v1')).presets.at(-1)?.changes)
    expect((await clone.run('diff', 'Old@git:HEAD', 'Same')).stdout).toContain('1 → 4820')
  })

  test('"REV..." leaves out what that branch has gained since', async () => {
    const clone = await Clone.create()
    await clone.git.diverge(
      () => clone.addPreset('Ours', KNIGHT),
      () => clone.addPreset('Theirs', KNIGHT),
    )
    const project = await clone.open()
    const diff = await diffSince(project, 'feature...')
    expect(diff.presets.map(({ name }) => name)).toEqual(['Ours'])
    expect(libraryDiffMarkdown(diff)).toContain('1 preset added since this branch left feature.')
    expect(revisionChoices(project).slice(0, 1)).toEqual([{ revision: 'HEAD', subject: 'Our edit' }])
  })

  test("in Markdown, users' text stays text and identity stays out", async () => {
    const clone = await Clone.create()
    clone.play(set({ accountId: guid(0xbeef) }))
    clone.git.commit()
    clone.write(PAYLOAD, changed(KNIGHT, set({ craftingResource: 1 })))
    clone.edit(CARD, (card) => (card.displayName = '<img src=x> [a](http://b) @all #1\n# *c* `d` |'))
    const page = libraryDiffMarkdown(await diffSince(await clone.open(), 'HEAD'))
    expect(page).toContain(
      '### &lt;img src=x&gt; \\[a\\](http:&#8203;//b) @&#8203;all \\#&#8203;1 \\# \\*c\\* \\`d\\` \\| (Ashen_Knight)',
    )
    expect(page.join('\n')).not.toMatch(/account|BEEF/i)
  })

  test('marks the presets that differ from the last commit, whatever the line ends', async () => {
    const clone = (await Clone.create()).cloned(true)
    const project = await clone.open()
    expect(await vcsStatus(project)).toEqual({ needsSetup: true, unmerged: [], uncommitted: [] })
    await clone.setUp()
    await duplicatePreset(project, name, 'Copy')
    clone.play(set({ craftingResource: 4821 }))
    expect(await vcsStatus(project)).toEqual({
      needsSetup: false,
      unmerged: [],
      uncommitted: [
        { name, change: 'changed' },
        { name: 'Copy', change: 'added' },
      ],
    })
    clone.git.commit()
    expect((await vcsStatus(project))?.uncommitted).toEqual([])
  })

  test("runs nothing that the repository's configuration names, and takes no revision for an option", async () => {
    const clone = await Clone.create()
    const trace = `${clone.git.folder}/ran`.replaceAll('\\', '/')
    clone.write('.gitattributes', '* filter=own diff=own\n')
    for (const key of ['core.fsmonitor', 'filter.own.clean', 'diff.own.textconv', 'core.pager'])
      clone.git.run('config', key, `echo > '${trace}'`)
    clone.play(set({ craftingResource: 1 }))
    const project = await clone.open()
    await Promise.all([
      vcsStatus(project),
      diffSince(project, 'HEAD'),
      clone.errors(),
      revisionChoices(project),
    ])
    expect(() => diffSince(project, `--output=${trace}`)).toThrow('Git knows no revision')
    expect(existsSync(trace)).toBe(false)
  })

  test('without git, check works and a review says why it cannot', async () => {
    const clone = await Clone.create()
    const run = (...args: string[]) => runCli(args, { cwd: clone.root, env: { PATH: clone.root } })
    expect((await run('check')).status).toBe(0)
    const { status, stderr } = await run('diff', '--since', 'HEAD')
    expect([status, stderr]).toEqual([2, expect.stringContaining('not installed')])
  })

  test('a project that git ignores, or does not have, shows nothing', async () => {
    const clone = await Clone.create()
    clone.git.run('rm', '-r', '--cached', '--quiet', '.')
    clone.write('.gitignore', '*\n')
    expect(await vcsStatus(await clone.open())).toBeUndefined()
    const plain = sampleProject()
    expect(await vcsStatus(await plain.open())).toBeUndefined()
    expect((await plain.run('vcs', 'setup')).stdout).toContain('merge-file %b %2 %1 --out %r')
  })
})

describe.skipIf(!hasGit)('locks', () => {
  const lock = async (clone: Clone, locked: true | null = true) =>
    editCards(await clone.open(), [{ name, set: { locked } }])

  test('a merge that changes a locked payload fails the check, until it is locked again', async () => {
    const clone = await Clone.create()
    await clone.git.diverge(
      () => lock(clone),
      () => clone.play(set({ craftingResource: 1 })),
    )
    clone.write(PAYLOAD, KNIGHT.replaceAll('\n  ', '\r\n\t').replace('4820', '4.82e3'))
    expect(await clone.errors()).toEqual([])
    clone.git.run('checkout', '.')
    clone.git.run('merge', 'feature')
    await editCards(await clone.open(), [{ name, addLabels: ['any'] }])
    for (const inBackground of [true, false])
      expect(await clone.errors({ inBackground, cache: false })).toEqual(['locked-payload-changed'])
    await lock(clone, null)
    expect(clone.json(CARD)).not.toHaveProperty('lockDigest')
    await lock(clone)
    expect(await clone.errors()).toEqual([])
  })

  test('the locked version can be restored over a payload that changed', async () => {
    const clone = await Clone.create()
    await lock(clone)
    const project = await clone.open()
    const [locked] = listVersions(project, name).versions
    clone.play(set({ craftingResource: 1 }))
    await restoreVersion(project, name, locked!.version)
    expect([clone.read(PAYLOAD), clone.json(CARD).locked]).toEqual([KNIGHT, true])
  })

  test('where both sides locked their own payload, the lock follows the one that is chosen', async () => {
    const clone = await Clone.create()
    const lockWith = (craftingResource: number) => () => (clone.play(set({ craftingResource })), lock(clone))
    await clone.git.diverge(lockWith(1), lockWith(2))
    clone.git.attempt('merge', 'feature')
    expect((await clone.plans())[0]?.decisions).toHaveLength(1)
    await clone.resolve('theirs')
    expect([clone.json(CARD).locked, await clone.errors()]).toEqual([true, []])
  })

  test('a bulk edit and a saved card record the digest, and an old lock is left as it is', async () => {
    const clone = await Clone.create()
    const project = await clone.open()
    const unlocked = clone.read(CARD)
    await bulkEdit(project, {
      names: [name],
      dryRun: false,
      edit: { file: 'card', action: 'set', path: '/locked', value: 'true' },
    })
    expect(clone.json(CARD).lockDigest).toBe(lockDigestOf(KNIGHT))

    const cardText = unlocked.replace('"order"', '"locked": true, "order"')
    const payloadText = changed(KNIGHT, set({ craftingResource: 1 }))
    await savePresets(project, 'Edited', [{ name, cardText, payloadText }])
    expect(clone.json(CARD).lockDigest).toBe(lockDigestOf(payloadText))

    clone.write(CARD, cardText)
    await editCards(project, [{ name, addLabels: ['any'] }])
    clone.play(set({ craftingResource: 2 }))
    expect([clone.json(CARD).lockDigest, await clone.errors()]).toEqual([undefined, []])
  })
})

test('the digest never changes, and sees every digit', () => {
  expect(lockDigestOf('{ "b": [1.0, "\\u0041"], "a": null }')).toBe(
    '350b198d4a303fedbbaa30072c3b6d0cf6a4d246e4a4c1fed4a325f34672e4f9',
  )
  expect(lockDigestOf('[9007199254740993]')).not.toBe(lockDigestOf('[9007199254740992]'))
})
