import { toFailure } from '#shared/base/errors'
import { nameCollisions } from '#shared/check/card-problems'
import type { Finding } from '#shared/findings/finding'
import type { LocatedProblem } from '#shared/findings/locate'
import { parseCard } from '#shared/formats/preset/card'
import type { PresetSummary } from '#shared/formats/preset/stored'
import type { Project } from '../project/project'
import { CheckWorker } from './check-worker'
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
    return presetFindings(this.project, preset, { payloadProblems: this.last.problems, collisions, cardText })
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
