import type { Project } from '#services/project/project'
import { Repository } from '#services/vcs/repository'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { report, type Report } from '../output'

interface SetupOptions extends CommonOptions {
  dryRun?: boolean
}

export function vcsCommand(): Command {
  const setup = studioCommand(
    'setup',
    'Make git merge presets by identity, or say what to set in Perforce',
    'vcs setup',
  )
    .option('--dry-run', 'report, and write nothing')
    .action(async (options: SetupOptions) => {
      const project = await projectOf(options)
      report(options, await (Repository.around(project) ? forGit(project, options) : forPerforce(project)))
    })
  return studioCommand('vcs', 'Work with version control', 'vcs setup').addCommand(setup)
}

async function forGit(project: Project, { dryRun }: SetupOptions): Promise<Report> {
  const { setUpGit } = await import('#services/vcs/setup')
  const setup = await setUpGit(project, { dryRun })
  const indented = (line: string): string => `  ${line}`
  const share = setup.written.length > 0 ? ' Commit .gitattributes; each teammate runs "vcs setup" once.' : ''
  return {
    json: { system: 'git', ...setup },
    lines: [
      ...(setup.attributes.length > 0 ? ['In .gitattributes', ...setup.attributes.map(indented)] : []),
      "In this clone's git configuration",
      ...Object.entries(setup.config).map(([key, value]) => indented(`${key} = ${value}`)),
      dryRun ? 'Nothing was written.' : `Git now merges presets by identity in this clone.${share}`,
    ],
  }
}

/** Only its server knows whether a folder is in a Perforce workspace, so this is the answer wherever git is not. */
async function forPerforce({ root }: Project): Promise<Report> {
  const { perforceSettings } = await import('#services/vcs/setup')
  const settings = perforceSettings()
  return {
    json: { system: 'perforce', ...settings, written: [] },
    lines: [
      `${root} is not in a git work tree, so nothing was written. Under Perforce, set these.`,
      'In P4V, under Preferences, Merge, for the extension .json',
      `  Application: ${settings.application}`,
      `  Arguments:   ${settings.arguments}`,
      'For "p4 resolve", set P4MERGE to a script or batch file with this line',
      `  ${settings.script}`,
    ],
  }
}
