import { toolVersion } from '#services/storage/install'
import { Command } from 'commander'
import { withCommonOptions, type CommonOptions } from './command'
import { captureCommand } from './commands/capture'
import { catalogCommand } from './commands/catalog'
import { checkCommand } from './commands/check'
import { cookCommand } from './commands/cook'
import { copyCommand } from './commands/copy'
import { coverageCommand } from './commands/coverage'
import { deleteCommand } from './commands/delete'
import { diffCommand } from './commands/diff'
import { duplicateCommand } from './commands/duplicate'
import { exportCommand } from './commands/export'
import { findCommand } from './commands/find'
import { fixCommand } from './commands/fix'
import { gamesCommand } from './commands/games'
import { historyCommand } from './commands/history'
import { hostsCommand } from './commands/hosts'
import { importCommand } from './commands/import'
import { initCommand } from './commands/init'
import { linkCommand, unlinkCommand } from './commands/link'
import { listCommand } from './commands/list'
import { mergeFileCommand } from './commands/merge-file'
import { migrateCommand } from './commands/migrate'
import { openCommand } from './commands/open'
import { packCommand } from './commands/pack'
import { patchCommand } from './commands/patch'
import { playCommand } from './commands/play'
import { questionsCommand } from './commands/questions'
import { renameCommand } from './commands/rename'
import { resolveCommand } from './commands/resolve'
import { restoreCommand } from './commands/restore'
import { revertCommand } from './commands/revert'
import { sampleGameCommand } from './commands/sample-game'
import { schemaCommand } from './commands/schema'
import { serveCommand } from './commands/serve'
import { setCommand } from './commands/set'
import { sheetCommand } from './commands/sheet'
import { showCommand } from './commands/show'
import { sourcesCommand } from './commands/sources'
import { syncCommand } from './commands/sync'
import { translationsCommand } from './commands/translations'
import { updateCommand } from './commands/update'
import { vcsCommand } from './commands/vcs'
import { verifyCommand } from './commands/verify'
import { groupedHelp, type CommandGroup } from './help'
import { expandPaths } from './typed-paths'

/** Every command, in the order of the help and of the command-line page. */
export function commandGroups(): CommandGroup[] {
  return [
    { job: 'start', commands: [initCommand(), openCommand(), serveCommand(), sampleGameCommand()] },
    {
      job: 'capture and edit presets',
      commands: [
        captureCommand(),
        listCommand(),
        showCommand(),
        setCommand(),
        renameCommand(),
        duplicateCommand(),
        deleteCommand(),
        historyCommand(),
        restoreCommand(),
      ],
    },
    {
      job: 'keep variants in step with their base',
      commands: [updateCommand(), revertCommand(), linkCommand(), unlinkCommand()],
    },
    {
      job: 'search, compare and edit many presets',
      commands: [findCommand(), coverageCommand(), diffCommand(), patchCommand(), copyCommand()],
    },
    {
      job: 'send and receive presets',
      commands: [importCommand(), exportCommand(), packCommand(), translationsCommand()],
    },
    {
      job: 'work with a running game or its saves',
      commands: [playCommand(), verifyCommand(), gamesCommand(), sourcesCommand(), hostsCommand()],
    },
    {
      job: 'keep the project in line with the game',
      commands: [
        syncCommand(),
        schemaCommand(),
        catalogCommand(),
        migrateCommand(),
        sheetCommand(),
        questionsCommand(),
      ],
    },
    { job: 'merge branches', commands: [vcsCommand(), resolveCommand(), mergeFileCommand()] },
    { job: 'check and ship', commands: [checkCommand(), fixCommand(), cookCommand()] },
  ]
}

const HELP_ENDING = `
"preset-studio help COMMAND" shows a command's options and examples.

Example:
  preset-studio init demo --template eternal && preset-studio open --project demo

Exit status: 0 done; 1 the data has errors or the change was refused;
2 wrong usage, or no project, file or game to work on; 3 the tool or the disk failed.`

export function createProgram(): Command {
  const groups = commandGroups()
  const program = withCommonOptions(new Command('preset-studio'))
    .description('Capture, edit, check and cook character presets.')
    .version(toolVersion())
    .enablePositionalOptions()
    .configureHelp(groupedHelp(groups))
    .addHelpText('after', HELP_ENDING)
    .hook('preAction', (_, command) => {
      for (const [name, value] of Object.entries(command.optsWithGlobals<CommonOptions>())) {
        if (command.getOptionValue(name) === undefined) command.setOptionValue(name, value)
      }
      return expandPaths(command)
    })
  for (const command of groups.flatMap(({ commands }) => commands)) program.addCommand(command)
  throwOnMisuse(program)
  return program
}

/** Commander would print and exit by itself, with the wrong status and never as JSON. */
function throwOnMisuse(command: Command): void {
  command.exitOverride().configureOutput({ outputError: () => undefined })
  command.commands.forEach(throwOnMisuse)
}
