export const SEVERITIES = ['error', 'warning', 'info'] as const
export type Severity = (typeof SEVERITIES)[number]

/** No project can lower these, and no preset can expect them. */
export const ALWAYS_ERRORS: readonly string[] = [
  'unreadable',
  'identity-present',
  'unsupported-version',
  'name-collision',
  'conflict',
  'locked-payload-changed',
]
