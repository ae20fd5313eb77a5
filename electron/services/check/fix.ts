import { toFailure } from '#shared/base/errors'
import { groupBy } from '#shared/base/group-by'
import { isIdentityProblem } from '#shared/check/identity-problems'
import { PayloadChecker } from '#shared/check/payload-checker'
import { RENAMED_ID } from '#shared/check/renamed-ids'
import { applyExpectations } from '#shared/findings/expectations'
import { nextFixes } from '#shared/findings/fixes'
import type { Finding } from '#shared/findings/finding'
import { parseCard, type Card } from '#shared/formats/preset/card'
import { PAYLOAD_FILE, presetFile, splitPresetFile } from '#shared/formats/preset/files'
import type { PresetOutcome, WriteResult } from '#shared/formats/preset/stored'
import { subjectOf } from '#shared/payload/naming'
import { savePlans, type PresetPlan } from '../library/each-preset'
import { PresetFiles } from '../library/preset-files'
import type { PresetEdit } from '../library/save'
import type { Project } from '../project/project'
import { checkProject } from './check'
import { baseProblems } from './identity-check'
import { strippedIcon, strippedTexts } from './strip-preset'

/** Stops two fixes that undo each other. */
const MAX_ROUNDS = 500

/** Notes are left alone, but for those whose fix is never unwanted. */
const isToFix = ({ code, severity, expected }: Pick<Finding, 'code' | 'severity' | 'expected'>): boolean =>
  severity !== 'info' || code === 'icon-metadata' || (code === RENAMED_ID && !expected)

export interface AppliedFix {
  code: string
  message: string
  fix: string
}

export interface FixOutcome extends PresetOutcome {
  fixes: AppliedFix[]
  /** Errors that have no plain remedy. */
  remaining: number
}

/** Applies every quick fix, except to locked presets and to problems that a card expects. */
export async function fixPresets(
  project: Project,
  names: readonly string[] | undefined,
  dryRun: boolean,
): Promise<WriteResult & { presets: FixOutcome[] }> {
  const { findings } = await checkProject(project, { names, withProject: false })
  const open = findings.filter(isToFix)
  const checker = new PayloadChecker(project.game)
  const plans = [...groupBy(open, ({ preset }) => preset)].map(([name, own]): PresetPlan<FixOutcome> => {
    const errors = own.filter(({ severity }) => severity === 'error')
    const untouched = { name, fixes: [], remaining: errors.length }
    try {
      const files = new PresetFiles(project, name)
      if (files.card().locked) return { outcome: { ...untouched, status: 'skipped' } }
      const { fixes, remaining, edit } = fixPreset(project, checker, files, own)
      if (fixes.length === 0) return { outcome: { ...untouched, status: 'unchanged' } }
      return { outcome: { name, status: 'changed', fixes, remaining }, edit }
    } catch (error) {
      return { outcome: { ...untouched, status: 'failed', error: toFailure(error) } }
    }
  })
  return savePlans(project, plans, { label: 'Quick fixes', dryRun })
}

/** Identity goes first, from all of the preset's files at once. */
function fixPreset(
  project: Project,
  checker: PayloadChecker,
  files: PresetFiles,
  findings: readonly Finding[],
): { edit: PresetEdit; fixes: AppliedFix[]; remaining: number } {
  const { name } = files
  const stored = files.stored()
  const payloadFile = presetFile(name, PAYLOAD_FILE)
  const identity = findings.filter(isIdentityProblem)
  const stripped = identity.length > 0 ? strippedTexts(project, files) : {}
  const icon = strippedIcon(project, files)
  const card = parseCard(stripped.cardText ?? stored.cardText)
  const { text, fixes, remaining } = fixPayload(checker, stripped.payloadText ?? stored.payloadText, card)

  const isStripped = ({ file }: Finding): boolean =>
    Boolean(
      file === payloadFile ? stripped.payloadText : stripped.baseTexts?.[splitPresetFile(file)?.file ?? ''],
    )
  const cleaned = findings.filter((finding) =>
    finding.code === 'icon-metadata' ? icon : isIdentityProblem(finding) && isStripped(finding),
  )
  const leftElsewhere = findings.filter(
    (finding) => finding.severity === 'error' && finding.file !== payloadFile && !cleaned.includes(finding),
  )
  const leftInBases = Object.values(stripped.baseTexts ?? {}).flatMap((base) =>
    base ? baseProblems(project.game, Buffer.from(base)) : [],
  )
  return {
    edit: { name, ...stripped, payloadText: text, icon: icon?.bytes, expected: files.hashes() },
    fixes: [...cleaned.map(({ code, message }) => ({ code, message, fix: 'Strip it' })), ...fixes],
    remaining: remaining + leftElsewhere.length + leftInBases.length,
  }
}

/** In rounds of one code each, since the fixes of one kind change what those of the next should be. */
function fixPayload(
  checker: PayloadChecker,
  start: string,
  card: Card,
): { text: string; fixes: AppliedFix[]; remaining: number } {
  const fixes: AppliedFix[] = []
  for (let text = start, round = 0; ; round++) {
    const { payload, problems } = checker.check(text)
    const subjects = problems.map((problem) => ({ ...problem, subject: subjectOf(payload, problem.path) }))
    const open = applyExpectations(subjects, card.expectedProblems ?? [], (subject) =>
      payload.fold(subject),
    ).findings.filter(isToFix)
    const batch = nextFixes(round < MAX_ROUNDS ? open : [])
    if (batch.fixed.length === 0)
      return { text, fixes, remaining: open.filter(({ severity }) => severity === 'error').length }
    for (const { problem, title } of batch.fixed)
      fixes.push({ code: problem.code, message: problem.message, fix: title })
    text = payload.document.edit(batch.patch).document.text
  }
}
