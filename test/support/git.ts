// Shared by vitest and Playwright, so it imports neither.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'

export const hasGit = spawnSync('git', ['--version']).status === 0

const PERSON = { NAME: 'Test', EMAIL: 'test@example.invalid' }
const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) =>
  Object.entries(PERSON).map(([key, value]) => [`GIT_${role}_${key}`, value]),
)

/** Real git in one folder, apart from the developer's own configuration. */
export class Git {
  constructor(readonly folder: string) {}

  /** For a command that may fail, such as a merge. */
  attempt(...args: string[]) {
    const { status, stdout, stderr } = spawnSync('git', args, {
      cwd: this.folder,
      encoding: 'utf8',
      env: {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
        ...Object.fromEntries(identity),
        GIT_CONFIG_GLOBAL: join(this.folder, 'no-such-config'),
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_EDITOR: 'true',
      },
    })
    return { status, output: stdout + stderr }
  }

  run(...args: string[]) {
    const { status, output } = this.attempt(...args)
    if (status !== 0) throw new Error(`git ${args.join(' ')}: ${output}`)
    return output.trim()
  }

  commit(subject = 'Edit') {
    this.run('add', '--all')
    this.run('commit', '--quiet', '--message', subject)
  }

  init() {
    this.run('init', '--quiet', '--initial-branch', 'main')
    this.commit('Start')
    return this
  }

  /** Commits what `theirs` does on the branch "feature" and what `ours` does on main, which stays checked out. */
  async diverge(ours: () => unknown, theirs: () => unknown) {
    this.run('checkout', '--quiet', '-B', 'feature')
    await theirs()
    this.commit('Their edit')
    this.run('checkout', '--quiet', 'main')
    await ours()
    this.commit('Our edit')
  }
}
