import { listOf } from '../base/wording'
import type { Finding, Problem } from './finding'
import type { Link } from '../formats/preset/families'
import type { GameModel } from '../formats/project/game-model'

const CODES = ['behind-base', 'missing-base', 'base-cycle'] as const

/** These depend on other presets, so only a check of the library finds them. */
export const isLinkFinding = ({ code }: Finding): boolean => CODES.some((known) => known === code)

/** Why a link cannot be followed, and what to do about it. */
export function brokenLinkMessage(link: Link): string | undefined {
  switch (link.state) {
    case 'sound':
      return undefined
    case 'deleted':
      return `Its base, ${link.base}, was deleted. Restore it from the trash, link to another, or unlink.`
    case 'missing':
      return `Its base, ${link.base}, is not in the library. Bring it back, link to another, or unlink.`
    case 'cycle':
      return link.members.length === 1
        ? 'It names itself as its base. Link to another, or unlink.'
        : `${listOf(link.members)} are based on each other. Unlink one of them.`
  }
}

export function linkProblems(
  { settings }: GameModel,
  link: Link,
  { isBehind, isLocked }: { isBehind: boolean; isLocked: boolean },
): Problem[] {
  const broken = brokenLinkMessage(link)
  if (!broken && !isBehind) return []
  const code: (typeof CODES)[number] = !broken
    ? 'behind-base'
    : link.state === 'cycle'
      ? 'base-cycle'
      : 'missing-base'
  const advice = isLocked ? 'It is locked, so updates skip it.' : 'Update it to take the changes.'
  const message = broken ?? `Its base, ${link.base}, has changed. ${advice}`
  // A lock says that it is meant to stay behind.
  const severity = !broken && isLocked ? 'info' : (settings.severities[code] ?? 'info')
  return [{ code, severity, path: ['basedOn'], message }]
}
