import type { Problem } from '../findings/finding'
import { pathOf } from '../json/pattern'
import type { Payload } from '../payload/payload'
import { saveVersionOf } from '../payload/version'

/** The problem of a payload whose save version is not the one that the schema describes. */
export function versionProblem(payload: Payload): Problem | undefined {
  const { version } = payload.game.settings.save
  const found = saveVersionOf(payload)
  if (!version || found === undefined || found === version.current) return undefined
  const facts = `This payload has save version ${found}, and the project describes version ${version.current}.`
  const path = pathOf(payload.field(payload.root, version.path) ?? payload.root)
  return found < version.current
    ? {
        code: 'outdated-version',
        severity: 'warning',
        path,
        message: `${facts} It cooks as it is, and is checked only for identity until you migrate it.`,
      }
    : {
        code: 'unsupported-version',
        severity: 'error',
        path,
        message: `${facts} Update the project's schema and version first.`,
      }
}
