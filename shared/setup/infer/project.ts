import { StudioError } from '../../base/errors'
import { FORMAT_VERSIONS } from '../../formats/format'
import type { GameRule } from '../../formats/project/rules'
import { describeForm, type DecodedSave, type SaveForm } from '../../formats/project/save-form'
import { projectSchema, type ProjectSettings } from '../../formats/project/settings'
import { parseJson } from '../../json/parse'
import { isContainer, type JsonObject } from '../../json/value'
import { neutralHeader } from '../../strip/free-text'
import { findCollections } from './collections'
import { findObjectReferences, findReferences } from './references'
import { surveySamples } from './samples'
import { findSummary, findVersion, looksLikeUnreal } from './save-settings'
import { schemaOf } from './schema'
import { stripRulesFor } from './strip-rules'
import { Place } from './survey'

export interface InferredProject {
  settings: ProjectSettings
  schema: JsonObject
  /** What the user should know or decide. */
  notes: string[]
}

/** Everything that a project needs, worked out from saves of one game. None of their identity is in it. */
export function inferProject(name: string, saves: readonly DecodedSave[]): InferredProject {
  const samples = saves.map(({ text }) => parseJson(text))
  if (!samples.every((sample) => isContainer(sample) && Object.keys(sample).length > 0)) {
    throw new StudioError('refused', 'A sample save must be a JSON object or array with something in it.')
  }
  const ignoreCase = looksLikeUnreal(new Place(samples))
  const { root, suspects, secrets } = surveySamples(samples, ignoreCase)
  const reset = suspects.filter(({ suspicion }) => suspicion.mode === 'reset')
  const collections = findCollections(root, new Set(reset.map(({ place }) => place)))
  const unique = collections.flatMap(({ name, keyPlace }): GameRule[] =>
    keyPlace ? [{ type: 'unique', collection: name, severity: 'warning' }] : [],
  )
  const summary = findSummary(root)
  const sampleForm = saves[0]?.form ?? {}
  const settings = projectSchema.parse({
    formatVersion: FORMAT_VERSIONS.project,
    name,
    ignoreCase,
    save: {
      form: withoutSecrets(sampleForm, secrets),
      version: findVersion(root),
      embeddedJson: root.all().flatMap((place) => (place.holdsEmbeddedJson ? place.pattern : [])),
      volatile: summary.playTimeSeconds ? [summary.playTimeSeconds] : [],
      summary,
    },
    strip: stripRulesFor(suspects),
    collections: Object.fromEntries(collections.map((found) => [found.name, found.settings])),
    rules: [...unique, ...findReferences(root, collections), ...findObjectReferences(root)],
    severities: {
      'undecided-identity': 'warning',
      'class-mismatch': 'warning',
      'icon-metadata': 'warning',
      'missing-translation': 'warning',
      'stale-translation': 'warning',
      'ignored-value': 'error',
      'behind-base': 'warning',
      'missing-base': 'warning',
      'base-cycle': 'warning',
    },
  })
  const notes: string[] = []
  if (settings.save.form.header !== sampleForm.header) {
    notes.push(
      'The header line held what looks like identity or a date. The project keeps it with neutral values, as save.form.header.',
    )
  }
  if (new Set(saves.map(({ form }) => JSON.stringify([describeForm(form), form.header]))).size > 1) {
    notes.push("The saves differ in their file form. Exports will use the first one's.")
  }
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `${name} save`,
    ...schemaOf(root),
  }
  return { settings, schema, notes }
}

/** A header line is stored in the project, and may name the player or the time as well as the version. */
function withoutSecrets(form: SaveForm, secrets: readonly string[]): SaveForm {
  if (!form.header) return form
  const header = secrets
    .filter((secret) => secret.length > 3)
    .reduce((text, secret) => text.replaceAll(secret, '0'), form.header)
  return { ...form, header: neutralHeader(header) }
}
