import { approvedHosts, approveHost, revokeHost } from '#services/sources/access/host-approval'
import { userSettingsFile } from '#services/storage/user-settings'
import type { ApprovedHost } from '#shared/formats/hosts'
import type { Command } from 'commander'
import { studioCommand, type CommonOptions } from '../command'
import { report, table } from '../output'

interface ApproveOptions extends CommonOptions {
  credential?: string
}

export function hostsCommand(): Command {
  const approve = studioCommand(
    'approve',
    'Let the studio contact a host, and send it a credential',
    'hosts approve https://api.example.com --credential ETERNAL_BACKEND_TOKEN',
  )
    .argument('<origin>', 'scheme, host and port')
    .option('--credential <variable>', 'an environment variable whose value the host may be sent')
    .action((origin: string, options: ApproveOptions) => {
      reportHosts(options, approveHost({ origin, credential: options.credential }), [userSettingsFile()])
    })
  const revoke = studioCommand('revoke', 'Take an approval back', 'hosts revoke https://api.example.com')
    .argument('<origin>', 'an approved host')
    .action((origin: string, options: CommonOptions) => {
      reportHosts(options, revokeHost(origin), [userSettingsFile()])
    })
  return studioCommand('hosts', 'List the hosts that you let the studio contact', 'hosts')
    .addCommand(approve)
    .addCommand(revoke)
    .action((options: CommonOptions) => reportHosts(options, approvedHosts()))
}

function reportHosts(options: CommonOptions, hosts: ApprovedHost[], written?: string[]): void {
  const rows = hosts.map(({ origin, credentials }) => [origin, credentials.join(', ') || 'none'])
  report(options, {
    json: { hosts, written },
    lines: rows.length > 0 ? table([['Host', 'Credentials'], ...rows]) : ['No host is approved.'],
  })
}
