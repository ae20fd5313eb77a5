// Shared by vitest and Playwright, so it imports neither.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** A new empty folder, which the caller removes. Its path has no links, like a project's root. */
export function temporaryFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'preset-studio-')))
}

/** The variables that keep a test from the developer's own settings and running games. */
export function isolatedEnv(home: string) {
  return {
    PRESET_STUDIO_HOME: home,
    PRESET_BRIDGE_DIR: join(home, 'games'),
    // A busy machine must not make a game look hung. The tests of hanging set their own limit.
    PRESET_STUDIO_TIMEOUT: '100',
  }
}

/** The files of a folder, by their paths in it. */
export class TestFolder {
  constructor(readonly root: string) {}

  path(file: string) {
    return join(this.root, file)
  }

  exists(file: string) {
    return existsSync(this.path(file))
  }

  read(file: string) {
    return readFileSync(this.path(file), 'utf8')
  }

  json(file: string) {
    return JSON.parse(this.read(file))
  }

  /** Text and bytes are written as they are, anything else as JSON. */
  write(file: string, content: unknown) {
    mkdirSync(dirname(this.path(file)), { recursive: true })
    const isRaw = typeof content === 'string' || content instanceof Uint8Array
    writeFileSync(this.path(file), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`)
    return this.path(file)
  }

  /** Rewrites a JSON file after `change` has altered its value in place. */
  edit(file: string, change: (value: ReturnType<typeof JSON.parse>) => unknown) {
    const value = this.json(file)
    change(value)
    this.write(file, value)
  }
}
