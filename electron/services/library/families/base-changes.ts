import { StudioError, unlessFailing } from '#shared/base/errors'
import { groupBy } from '#shared/base/group-by'
import { linkProblems } from '#shared/findings/link-problems'
import { Merge } from '#shared/diff/merge/merge'
import type { Problem } from '#shared/findings/finding'
import { Families } from '#shared/formats/preset/families'
import { BASED_ON_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { redirected } from '#shared/payload/catalog-ids'
import type { Payload } from '#shared/payload/payload'
import { haveSameVersion, saveVersionOf } from '#shared/payload/version'
import { PresetFiles } from '../preset-files'
import { migrated } from '../transform'
import type { Project } from '../../project/project'
import { sha256 } from '../../storage/files/hash'

/** Tells which variants one base has moved on from. Those that hold the same copy of it share one comparison. */
export class BaseChanges {
  private readonly answers = new Map<string, boolean>()
  private parsed: Payload | undefined

  constructor(
    private readonly project: Project,
    private readonly base: PresetFiles,
  ) {}

  /** A locked base keeps an id that was renamed, which is no change to pass on. */
  get payload(): Payload {
    return (this.parsed ??= redirected(this.base.payload()))
  }

  /** Only values count: a base that was reformatted or migrated has nothing to pass on. */
  areAheadOf(variant: PresetFiles): boolean {
    const bytes = variant.bytes(BASED_ON_FILE)
    if (!bytes) return true
    if (this.base.bytes(PAYLOAD_FILE)?.equals(bytes)) return false
    const key = sha256(bytes)
    const answer = this.answers.get(key) ?? this.differFrom(unlessFailing(() => variant.base(BASED_ON_FILE)))
    this.answers.set(key, answer)
    return answer
  }

  private differFrom(copy: Payload | undefined): boolean {
    const now = this.payload
    const pair = copy && unlessFailing(() => atSameVersion(this.project, redirected(copy), now))
    return !pair || new Merge({ base: pair[0], ours: pair[0], theirs: pair[1] }).decisions.length > 0
  }
}

/** Both as they are, or else both migrated. */
export function atSameVersion(project: Project, variant: Payload, base: Payload): [Payload, Payload] {
  if (haveSameVersion(variant, base)) return [variant, base]
  const [first, second] = [variant, base].map((one) => unlessFailing(() => migrated(project, one).payload))
  if (first && second && haveSameVersion(first, second)) return [first, second]
  throw new StudioError(
    'unsupported-version',
    `It has save version ${saveVersionOf(variant)} and its base has ${saveVersionOf(base)}, and the project's migrations cannot bring them together.`,
  )
}

/** What is wrong with the links of `presets`, by name. One base is in memory at a time. */
export function linkProblemsOf(
  project: Project,
  presets: readonly PresetSummary[],
  library: readonly PresetSummary[],
): Map<string, Problem[]> {
  const families = new Families(library)
  const problems = new Map<string, Problem[]>()
  for (const [base, variants] of groupBy(presets, ({ name }) => families.linkOf(name)?.base)) {
    const changes = new BaseChanges(project, new PresetFiles(project, base))
    for (const { name, card } of variants) {
      const link = families.linkOf(name)
      // A base that cannot be read has a finding of its own.
      const isBehind =
        link?.state === 'sound' && unlessFailing(() => changes.areAheadOf(new PresetFiles(project, name)))
      const facts = { isBehind: isBehind === true, isLocked: card?.locked === true }
      if (link) problems.set(name, linkProblems(project.game, link, facts))
    }
  }
  return problems
}
