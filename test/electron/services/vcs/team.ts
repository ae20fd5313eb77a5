import { capturePreset } from '#services/capture/apply'
import { checkProject } from '#services/check/check'
import { readSave } from '#services/sources/read-save'
import { applyResolutions, planResolutions } from '#services/vcs/resolve'
import { setUpGit } from '#services/vcs/setup'
import { changed, KNIGHT, type Action } from '#test/support/characters'
import { ROOT } from '#test/support/folder'
import { Git } from '#test/support/git'
import { TestProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { cpSync } from 'node:fs'
import { join } from 'node:path'

export const CARD = 'library/Ashen_Knight/preset.json'
export const PAYLOAD = 'library/Ashen_Knight/payload.json'
export const CAPTURE = 'library/Ashen_Knight/capture.json'

const SUBFOLDER = "Game's Data/presets"

/** A clone whose project, with the sample's knight alone, is a subfolder of the repository. */
export class Clone extends TestProject {
  readonly git: Git

  constructor(top = scratchFolder()) {
    super(join(top, SUBFOLDER))
    this.git = new Git(top)
  }

  static async create({ driver = false } = {}) {
    const clone = new Clone()
    cpSync(join(ROOT, 'presets/eternal'), clone.root, {
      recursive: true,
      filter: (path) => !/library[\\/](?!Ashen_Knight)|\.preset-studio/.test(path),
    })
    clone.edit('preset-project.json', (settings) => delete settings.defaultPreset)
    clone.write(CAPTURE, KNIGHT)
    clone.git.init()
    if (driver) await clone.setUp().then(() => clone.git.commit('Merge by identity'))
    return clone
  }

  cloned(autocrlf: boolean) {
    const clone = new Clone()
    clone.git.run('clone', '--quiet', '--config', `core.autocrlf=${autocrlf}`, this.git.folder, '.')
    return clone
  }

  async setUp() {
    return setUpGit(await this.open())
  }

  /** Edits the payload by hand, in the line ends that it has. */
  play(...actions: Action[]) {
    const before = this.read(PAYLOAD)
    const text = changed(before, ...actions)
    this.write(PAYLOAD, before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
  }

  async recapture(...actions: Action[]) {
    const project = await this.open()
    const path = new TestProject().write('save.json', changed(KNIGHT, ...actions))
    return capturePreset(project, {
      name: 'Ashen_Knight',
      save: await readSave(project, { kind: 'file', path }),
    })
  }

  async plans() {
    return planResolutions(await this.open())
  }

  async resolve(prefer?: 'ours' | 'theirs') {
    return applyResolutions(await this.open(), await this.plans(), { prefer })
  }

  async errors(options = {}) {
    const { findings } = await checkProject(await this.open(), options)
    return findings.filter(({ severity }) => severity === 'error').map(({ code }) => code)
  }

  /** The numbers of the items that `carry` added. */
  added(file = PAYLOAD) {
    const ids = this.json(file).items.map(({ instanceId }) => /^AB0{20}(\w+)$/.exec(instanceId)?.[1])
    return ids.flatMap((id) => (id ? parseInt(id, 16) : [])).sort((a, b) => a - b)
  }
}
