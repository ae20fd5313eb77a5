import { StudioError } from '#shared/base/errors'
import {
  describeAccess,
  isAllowed,
  withApproval,
  type ApprovedHost,
  type HostAccess,
} from '#shared/formats/hosts'
import { readUserSettings, updateUserSettings } from '../../storage/user-settings'

export function approvedHosts(): ApprovedHost[] {
  return readUserSettings().approvedHosts ?? []
}

export function assertApproved(access: HostAccess): void {
  if (isAllowed(access, approvedHosts())) return
  // The user is about to paste it into a shell, and a URL's host may hold ";" or "$(".
  if (!/^[\w.:/[\]-]+$/.test(access.origin))
    throw new StudioError('refused', `${access.origin} is not a valid host, so it is not contacted.`)
  const credential = access.credential === undefined ? '' : ` --credential ${access.credential}`
  throw new StudioError(
    'host-not-approved',
    `The studio needs your approval to ${describeAccess(access)}. If you trust that host, approve it under Approved hosts in the editor, or run: preset-studio hosts approve ${access.origin}${credential}`,
  )
}

export function approveHost({ origin, credential }: HostAccess): ApprovedHost[] {
  return saveHosts(withApproval(approvedHosts(), { origin: parseOrigin(origin), credential }))
}

export function revokeHost(address: string): ApprovedHost[] {
  const hosts = approvedHosts()
  const origin = parseOrigin(address)
  const kept = hosts.filter((host) => host.origin !== origin)
  if (kept.length === hosts.length) throw new StudioError('usage', `${origin} is not an approved host.`)
  return saveHosts(kept)
}

function saveHosts(hosts: ApprovedHost[]): ApprovedHost[] {
  updateUserSettings({ approvedHosts: hosts })
  return hosts
}

function parseOrigin(address: string): string {
  const share = /^file:\/\/[^/]+/i.exec(address)
  if (share) return share[0].toLowerCase()
  try {
    if (/^https?:\/\//i.test(address)) return new URL(address).origin
  } catch {
    // Refused below, like any other text that is no URL.
  }
  throw new StudioError('usage', `"${address}" is not a host. Write it as in https://api.example.com.`)
}
