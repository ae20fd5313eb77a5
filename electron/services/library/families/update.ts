import { StudioError, unlessFailing } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import { brokenLinkMessage } from '#shared/findings/link-problems'
import type { ErrorFinder } from '#shared/diff/merge/clashes'
import { Merge, type Choices, type Decision } from '#shared/diff/merge/merge'
import type { Side } from '#shared/diff/merge/versions'
import { isVolatileConflict } from '#shared/diff/merge/volatile'
import { Families, type Link } from '#shared/formats/preset/families'
import { BASED_ON_FILE, FORM_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { parseStoredForm } from '#shared/formats/saves/stored-form'
import { followingClass } from '#shared/operations/bulk/card-class'
import { variedTest } from '#shared/operations/families/matrix'
import type {
  FamilyDecision,
  UpdateOutcome,
  UpdateReport,
  UpdateRequest,
} from '#shared/operations/families/update'
import { followVaried } from '#shared/operations/families/varied'
import type { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import { mapPresets, refusedOutcome, savePlans, type OnProgress, type PresetPlan } from '../each-preset'
import { loadErrorFinder } from '../error-finder'
import { Forms } from '../forms'
import { PresetFiles } from '../preset-files'
import { listPresets } from '../read'
import { atVersionOf, migrated, transformPreset } from '../transform'
import type { Project } from '../../project/project'
import { ensureWritable } from '../../storage/checkout'
import { sha256 } from '../../storage/files/hash'
import { atSameVersion, BaseChanges } from './base-changes'

type Plan = PresetPlan<UpdateOutcome>

/** Merges each base's changes into its variants, down the chain, as one change that `undoChange` takes back. */
export async function updateVariants(
  project: Project,
  request: UpdateRequest,
  onProgress?: OnProgress,
): Promise<UpdateReport> {
  const errorsOf = await loadErrorFinder(project)
  const library = listPresets(project)
  const families = new Families(library)
  const update = new Update(project, request, errorsOf)
  const planned = await mapPresets(
    families.withDescendants(request.names ?? library.map(({ name }) => name)),
    (name) => {
      const link = families.linkOf(name)
      return link ? update.plan(name, link, families.variantsOf(name).length > 0) : []
    },
    onProgress,
  )
  const decisions = [...update.decisions.values()]
  const reviewed = request.reviewed && new Set(request.reviewed)
  if (reviewed && decisions.some(({ key }) => !reviewed.has(key)))
    throw new StudioError('file-changed', 'A preset changed during the review. Nothing was written.')
  const { dryRun } = request
  return {
    ...(await savePlans(project, planned.flat(), { label: 'Updated from its base', dryRun })),
    decisions,
  }
}

/** One run down the families. A variant is merged with its base as this run leaves it. */
class Update {
  readonly decisions = new Map<string, FamilyDecision>()
  private readonly updatedTexts = new Map<string, string>()
  private readonly updatedForms = new Map<string, string | undefined>()
  /** Siblings come one after another, so their base is read once. */
  private current: { name: string; changes: BaseChanges } | undefined

  constructor(
    private readonly project: Project,
    private readonly request: UpdateRequest,
    private readonly errorsOf: ErrorFinder,
  ) {}

  plan(name: string, link: Link, hasVariants: boolean): Plan {
    const untouched = { name, base: link.base, changes: [], conflicts: [] }
    try {
      const files = new PresetFiles(this.project, name)
      const broken = brokenLinkMessage(link)
      if (!broken && !this.changesOf(link.base).areAheadOf(files))
        return { outcome: { ...untouched, status: 'unchanged' } }
      if (files.card().locked) throw new StudioError('locked', 'It is locked, so it stays as it is.')
      if (broken) throw new StudioError('refused', broken)
      const plan = this.merge(files, link.base)
      const text = hasVariants ? plan.edit?.payloadText : undefined
      if (text === undefined) return plan
      // Its variants must not take changes that it then cannot save.
      if (!this.request.dryRun)
        ensureWritable(
          this.project.root,
          [PAYLOAD_FILE, BASED_ON_FILE].map((file) => presetFile(name, file)),
        )
      this.updatedTexts.set(name, text)
      return plan
    } catch (error) {
      return { outcome: { ...untouched, ...refusedOutcome(name, error) } }
    }
  }

  /** The base's values come with its form, as this run leaves it. */
  private formAfter(files: PresetFiles, base: string): string | undefined {
    const forms = new Forms(this.project)
    const updated = this.updatedForms.get(base)
    const form = updated ? parseStoredForm(updated) : forms.ownOf(new PresetFiles(this.project, base))
    const text = forms.textAfter(files, form)
    this.updatedForms.set(files.name, text)
    return text
  }

  private changesOf(name: string): BaseChanges {
    if (this.current?.name !== name) {
      const text = this.updatedTexts.get(name)
      const updated = text === undefined ? text : { read: () => Buffer.from(text), describe: () => name }
      this.current = {
        name,
        changes: new BaseChanges(this.project, new PresetFiles(this.project, name, updated)),
      }
    }
    return this.current.changes
  }

  private merge(files: PresetFiles, base: string): Plan {
    const { project, errorsOf } = this
    const { name } = files
    const stored = files.payload()
    const kept = unlessFailing(() => files.base(BASED_ON_FILE))
    // The copy is the newest of the three where the base's migration was undone.
    const own = (kept && atVersionOf(project, kept, stored)) ?? stored
    const [ours, theirs] = atSameVersion(project, own, this.changesOf(base).payload)
    const copy = kept && atVersionOf(project, ours, kept)
    const merge = new Merge({ base: copy, ours, theirs }, { errorsOf })
    const upgrade = (one: Payload): Payload => migrated(project, one).payload
    const card = files.card()
    const varied = card.varied && ours !== stored ? followVaried(card.varied, stored, upgrade) : card.varied
    const choices = this.choose(name, merge.decisions, variedTest(copy ?? ours, varied ?? []))
    const warnings = copy ? [] : [`It has no usable copy of ${base}, so each difference needs a choice.`]

    const conflicts = merge.conflicts.filter(({ id }) => !choices[id])
    if (conflicts.length > 0) {
      const message = `It conflicts with ${base} in ${countOf(conflicts.length, 'place')}.`
      const error = { code: 'conflict' as const, message }
      return { outcome: { name, base, status: 'failed', error, changes: [], conflicts, warnings } }
    }
    const { payload, notes } = merge.resolve(choices)
    const migration = ours === stored ? undefined : transformPreset(project, name, upgrade).edit
    if (migration)
      warnings.push(
        `It is first migrated from save version ${saveVersionOf(stored)} to ${saveVersionOf(ours)}.`,
      )
    const taken = merge.decisions.filter(({ id }) => choices[id] === 'theirs')
    return {
      outcome: {
        name,
        base,
        status: 'changed',
        changes: taken.flatMap((decision) => decision.theirs.map(({ message }) => message)),
        conflicts,
        warnings: [...warnings, ...notes],
      },
      edit: {
        ...migration,
        name,
        card: { varied, ...followingClass(card, ours, payload) },
        payloadText: payload.text,
        baseTexts: {
          ...migration?.baseTexts,
          [BASED_ON_FILE]: theirs.text,
          [FORM_FILE]: this.formAfter(files, base),
        },
        expected: { ...migration?.expected, ...files.hashes() },
      },
    }
  }

  /** Notes the decisions for the review, and gives a side for each but the open conflicts. */
  private choose(
    variant: string,
    decisions: readonly Decision[],
    isVaried: (decision: Decision) => boolean,
  ): Choices {
    const { choices, prefer } = this.request
    const sideOf = (decision: Decision): Side | undefined => {
      if (isVaried(decision) || isVolatileConflict(this.project.game, decision)) return 'ours'
      const words = [decision.ours, decision.theirs].map((side) =>
        side.map((one) => [one.subject, one.message]),
      )
      const key = sha256(JSON.stringify([decision.conflict, words])).slice(0, 16)
      const shared = this.decisions.get(key) ?? { ...decision, id: this.decisions.size, key, variants: [] }
      this.decisions.set(key, shared)
      if (shared.variants.at(-1) !== variant) shared.variants.push(variant)
      return choices?.[key] ?? (decision.conflict ? prefer : 'theirs')
    }
    return Object.fromEntries(
      decisions.flatMap((decision) => {
        const side = sideOf(decision)
        return side ? [[decision.id, side]] : []
      }),
    )
  }
}
