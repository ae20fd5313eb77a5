import { z } from 'zod'

/** A host that the user lets the studio contact, and the credentials that it may be sent. */
export const approvedHostSchema = z.object({
  /** Scheme, host and port, as in "https://api.example.com". A network share is "file://server". */
  origin: z.string(),
  /** Names of environment variables. A project picks the variable, so each needs its own approval. */
  credentials: z.array(z.string()).default([]),
})

export type ApprovedHost = z.infer<typeof approvedHostSchema>

/** What a source wants to do. */
export const hostAccessSchema = z.object({ origin: z.string(), credential: z.string().optional() })

export type HostAccess = z.infer<typeof hostAccessSchema>

const LOOPBACK_ORIGIN = /^https?:\/\/(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/

export function isAllowed({ origin, credential }: HostAccess, approved: readonly ApprovedHost[]): boolean {
  const host = approved.find((candidate) => candidate.origin === origin)
  if (credential !== undefined) return host?.credentials.includes(credential) ?? false
  return host !== undefined || LOOPBACK_ORIGIN.test(origin)
}

export function withApproval(
  approved: readonly ApprovedHost[],
  { origin, credential }: HostAccess,
): ApprovedHost[] {
  const credentials = new Set(approved.find((host) => host.origin === origin)?.credentials)
  if (credential !== undefined) credentials.add(credential)
  return [...approved.filter((host) => host.origin !== origin), { origin, credentials: [...credentials] }]
}

/** Continues "The studio may ...". */
export function describeAccess({ origin, credential }: HostAccess): string {
  return `contact ${origin}${credential === undefined ? '' : ` and send it the value of ${credential}`}`
}

export function isUnencrypted({ origin }: HostAccess): boolean {
  return origin.startsWith('http:') && !LOOPBACK_ORIGIN.test(origin)
}
