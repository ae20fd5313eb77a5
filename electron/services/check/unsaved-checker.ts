import { toFailure } from '#shared/base/errors'
import { nameCollisions } from '#shared/check/card-problems'
import { isIdentityProblem } from '#shared/check/identity-problems'
import type { Finding } from '#shared/findings/finding'
import type { LocatedProblem } from '#shared/findings/locate'
import { parseCard } from '#shared/formats/preset/card'
import { BASE_FILES } from '#shared/formats/preset/files'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { Forms } from '../library/forms'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import { CheckWorker } from './check-worker'
import { companionsOf, type CompanionProblems } from './companions'
import { checkForm, withFormProblems, type FormProblems } from './form-check'
import { presetFindings } from './preset-findings'

export interface UnsavedPreset {
  name: string
  cardText: string
  payloadText: string
}

/** Checks unsaved text as `check` would find it on disk, with quick fixes, on a thread of its own. */
export class UnsavedChecker {
  private readonly worker: CheckWorker
  private last: { text: string; problems: LocatedProblem[] } | undefined
  private lastCompanions: (CompanionProblems & { bytes: Buffer })[] = []

  constructor(private readonly project: Project) {
    this.worker = new CheckWorker(project.game)
  }

  /** `library` is the other presets, whose names this one must not take. */
  async check(
    { name, cardText, payloadText }: UnsavedPreset,
    library: readonly PresetSummary[] = [],
  ): Promise<Finding[]> {
    if (this.last?.text !== payloadText) {
      this.last = {
        problems: await this.worker.check({ source: payloadText, withFixes: true }),
        text: payloadText,
      }
    }
    const preset = summaryOf(name, cardText)
    const collisions = nameCollisions([preset, ...library.filter((other) => other.name !== name)]).get(name)
    const inForm = await this.checkForm(name, payloadText)
    const problems = withFormProblems(this.last.problems, inForm)
    const companions = [...(await this.checkCompanions(name)), ...inForm.companions]
    // Where a base holds identity too, a fix of the payload alone would part the two. `stripPreset` mends both.
    const isInBase = companions.some(({ file, problems }) => BASE_FILES.includes(file) && problems.length > 0)
    const payloadProblems = problems.map((problem) =>
      isInBase && isIdentityProblem(problem) ? { ...problem, fix: undefined } : problem,
    )
    return presetFindings(this.project, preset, { payloadProblems, companions, collisions, cardText })
  }

  private checkForm(name: string, source: string): Promise<FormProblems> {
    const { project, worker } = this
    return checkForm(new Forms(project), new PresetFiles(project, name), (form) =>
      worker.check({ source, form }),
    )
  }

  private async checkCompanions(name: string): Promise<CompanionProblems[]> {
    const checks = companionsOf(this.project, name).map(
      async ({ file, bytes, role }) =>
        this.lastCompanions.find((last) => last.file === file && last.bytes.equals(bytes)) ?? {
          file,
          bytes,
          problems: await this.worker.check({ source: bytes, role }),
        },
    )
    return (this.lastCompanions = await Promise.all(checks))
  }

  stop(): void {
    this.worker.stop()
  }
}

function summaryOf(name: string, cardText: string): PresetSummary {
  try {
    return { name, card: parseCard(cardText) }
  } catch (error) {
    return { name, failure: toFailure(error) }
  }
}
