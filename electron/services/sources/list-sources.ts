import { humanize } from '#shared/base/wording'
import { isAllowed, type HostAccess } from '#shared/formats/hosts'
import type { ProjectSettings } from '#shared/formats/project/settings'
import type { SourceSettings } from '#shared/formats/project/sources'
import type { SourceSummary } from '#shared/operations/sources/save-source'
import { approvedHosts } from './access/host-approval'
import { backendOrigin } from './backend'
import { shareOrigin } from './folder-files'
import { passphraseVariable, unrealOrigin } from './games/unreal-game'

/** Contacts none of them. */
export function listSources({ sources }: ProjectSettings): SourceSummary[] {
  const approved = approvedHosts()
  return Object.entries(sources).map(([name, source]) => {
    const access = accessOf(source)
    return {
      name,
      type: source.type,
      label: source.label ?? humanize(name),
      location: source.type === 'folder' ? source.path : (access?.origin ?? ''),
      ...(access && !isAllowed(access, approved) && { needsApproval: access }),
    }
  })
}

/** Nothing for a folder on this machine. */
function accessOf(source: SourceSettings): HostAccess | undefined {
  if (source.type === 'rest') return { origin: backendOrigin(source), credential: source.credentialEnv }
  if (source.type === 'unreal')
    return { origin: unrealOrigin(source), credential: passphraseVariable(source) }
  const origin = shareOrigin(source)
  return origin === undefined ? undefined : { origin }
}
