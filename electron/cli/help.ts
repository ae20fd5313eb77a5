import { Help, type Command, type HelpConfiguration } from 'commander'

/** The commands of one job. The job is worded to follow "Commands to". */
export interface CommandGroup {
  job: string
  commands: Command[]
}

/** Lists the commands under their jobs. Commander 14 can do so, but needs a newer Node than Electron 25 has. */
export function groupedHelp(groups: CommandGroup[]): HelpConfiguration {
  return {
    subcommandTerm: (command) => command.name(),
    formatHelp(program, help) {
      const width = help.padWidth(program, help)
      const line = (command: Command): string =>
        help.formatItem(command.name(), width, command.description(), help)
      const [head] = Help.prototype.formatHelp.call(help, program, help).split('\nCommands:\n')
      const lists = groups.map(
        ({ job, commands }) => `Commands to ${job}:\n${commands.map(line).join('\n')}\n`,
      )
      return [head, ...lists].join('\n')
    },
  }
}
