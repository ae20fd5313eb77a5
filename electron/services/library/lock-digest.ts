// A lock stops the studio's own writes. Its digest catches all others, such as a merge from another branch.

import { unlessFailing } from '#shared/base/errors'
import { editCardText, parseCard, type Card } from '#shared/formats/preset/card'
import { canonicalJson } from '#shared/json/canonical'
import { JsonDocument } from '#shared/json/document'
import { sha256 } from '../storage/files/hash'

/** Nothing for a text that is not JSON. */
export function lockDigestOf(payloadText: string): string | undefined {
  const root = unlessFailing(() => JsonDocument.parse(payloadText).at([]))
  return root && sha256(canonicalJson(root))
}

/** Whether a card takes a lock that its earlier version did not have. One that lost its digest was unlocked meanwhile. */
export function locksAnew(before: Card | undefined, after: Card): boolean {
  const wasUnlocked = !before?.locked || (before.lockDigest !== undefined && after.lockDigest === undefined)
  return after.locked === true && wasUnlocked
}

/** The card with the digest of this payload if it is locked, and with none if it is not. */
export function withLockDigest(cardText: string, readPayload: () => string | undefined): string {
  const lockDigest = parseCard(cardText).locked ? lockDigestOf(unlessFailing(readPayload) ?? '') : undefined
  return editCardText(cardText, { lockDigest: lockDigest ?? null })
}
