import { messageOf } from '#shared/base/errors'
import { cardProblems } from '#shared/check/card-problems'
import { classMismatch, isClassNote } from '#shared/check/class-mismatch'
import { applyExpectations } from '#shared/findings/expectations'
import type { Finding, Problem } from '#shared/findings/finding'
import { failureProblem, inPresetFile, locateProblems, type LocatedProblem } from '#shared/findings/locate'
import { CARD_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { JsonDocument } from '#shared/json/document'
import { readIcon } from '../library/icon'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import { companionFindings, type CompanionProblems } from './companions'

/** Codes of a payload that was not checked by the rules, so that nothing can be said of what its card expects. */
const NOT_CHECKED = ['unreadable', 'unsupported-version', 'outdated-version']

interface Evidence {
  payloadProblems: readonly LocatedProblem[]
  companions: readonly CompanionProblems[]
  collisions: readonly Problem[] | undefined
  /** Of a variant's link to its base. */
  link?: readonly Problem[] | undefined
  /** Where it differs from the file on disk. */
  cardText?: string
}

/** All the findings of one preset: its card's, its payload's with the expected ones lowered, then its other files'. */
export function presetFindings(project: Project, preset: PresetSummary, evidence: Evidence): Finding[] {
  return [
    ...ownFindings(project, preset, evidence),
    ...evidence.companions.flatMap((companion) => companionFindings(preset.name, companion)),
  ]
}

function ownFindings(
  project: Project,
  { name, card, failure }: PresetSummary,
  evidence: Evidence,
): Finding[] {
  const { game } = project
  const cardFile = presetFile(name, CARD_FILE)
  const payloadFile = presetFile(name, PAYLOAD_FILE)
  const found = inPresetFile(
    name,
    payloadFile,
    evidence.payloadProblems.filter((problem) => !isClassNote(problem)),
  )
  if (!card) return [...inPresetFile(name, cardFile, failure ? [failureProblem(failure)] : []), ...found]

  const fold = (subject: string): string => (game.ignoreCase ? subject.toLowerCase() : subject)
  const { findings, missing } = applyExpectations(found, card.expectedProblems ?? [], fold)
  const wasChecked = !found.some(({ code }) => NOT_CHECKED.includes(code))
  const problems = [
    ...cardProblems(game, name, card),
    ...classMismatch(game, card, evidence.payloadProblems),
    ...(evidence.collisions ?? []),
    ...(evidence.link ?? []),
    ...iconProblems(project, name, card.icon),
    ...(wasChecked ? missing : []),
  ]
  if (problems.length === 0) return findings
  const document = JsonDocument.parse(
    evidence.cardText ?? new PresetFiles(project, name).text(CARD_FILE) ?? '{}',
  )
  return [...inPresetFile(name, cardFile, locateProblems(document, problems)), ...findings]
}

function iconProblems(project: Project, name: string, icon: string | undefined): Problem[] {
  try {
    if (!icon || !readIcon(project, name, icon).hadMetadata) return []
    const severity = project.game.settings.severities['icon-metadata'] ?? 'info'
    const message =
      "The icon's file holds metadata, which can name a person or a machine. Cooking leaves it out."
    return [{ code: 'icon-metadata', severity, path: ['icon'], message }]
  } catch (error) {
    return [{ code: 'bad-icon', severity: 'error', path: ['icon'], message: messageOf(error) }]
  }
}
