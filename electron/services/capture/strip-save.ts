import type { Card } from '#shared/formats/preset/card'
import { CAPTURE_FILE } from '#shared/formats/preset/files'
import { isRuleNamed } from '#shared/formats/project/strip-rules'
import { JsonDocument } from '#shared/json/document'
import { asNewFile } from '#shared/json/layout'
import { parseEmbedded } from '#shared/json/parse'
import { Payload } from '#shared/payload/payload'
import { assertThisGame } from '#shared/strip/recognize'
import type { StrippedPlace } from '#shared/strip/report'
import { strip } from '#shared/strip/strip'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import { assertNoHiddenIdentity } from './hidden-identity'
import { PseudonymMemory } from './pseudonym-memory'

export interface StrippedSave {
  /** Free of identity, and laid out as a new payload file. */
  payload: Payload
  report: StrippedPlace[]
  /** Call once the capture is written, so that the same ids get the same stand-ins next time. */
  rememberPseudonyms: (preset: string) => void
}

export interface StripSaveOptions {
  /** The ids of the optional rules to apply. */
  optional?: readonly string[] | undefined
  /** The existing preset whose stand-ins to keep. */
  preset?: string | undefined
}

/** A capture dialog asks for the same result at each of its steps, and a large save takes seconds to strip. */
const lastResults = new WeakMap<object, { inputs: unknown[]; result: StrippedSave }>()

/** The gate that every save passes before any of it is written or shown. It writes nothing. */
export function stripSave(
  project: Project,
  save: { text: string },
  { optional = [], preset }: StripSaveOptions = {},
): StrippedSave {
  const captureText = preset === undefined ? undefined : new PresetFiles(project, preset).text(CAPTURE_FILE)
  const inputs = [project, [...optional].sort().join(), preset, captureText]
  const last = lastResults.get(save)
  if (last?.inputs.every((input, index) => input === inputs[index])) return last.result
  const result = stripText(project, save.text, { optional, preset }, captureText)
  lastResults.set(save, { inputs, result })
  return result
}

function stripText(
  project: Project,
  saveText: string,
  { optional, preset }: StripSaveOptions,
  captureText: string | undefined,
): StrippedSave {
  const memory = preset === undefined ? undefined : new PseudonymMemory(project.root, preset)
  const previous = captureText && parseEmbedded(captureText) ? JsonDocument.parse(captureText) : undefined
  const { payload, report, secrets, numbers } = strip(saveText, project.game, {
    optional,
    previous,
    recall: (id) => memory?.recall(id),
  })
  assertThisGame(payload)
  assertNoHiddenIdentity(payload, secrets, optional)
  const laidOut = JsonDocument.ofValid(asNewFile(payload.text), project.game.ignoreCase)
  return {
    payload: new Payload(project.game, laidOut, payload.view),
    report,
    rememberPseudonyms: (name) => new PseudonymMemory(project.root, name).remember(numbers),
  }
}

/** The optional rules that a card remembers, less any that the project no longer has. */
export function rememberedStripRules({ game }: Project, card: Card | undefined): string[] {
  return (card?.strip ?? []).filter((id) => game.settings.strip.some((rule) => isRuleNamed(rule, id)))
}
