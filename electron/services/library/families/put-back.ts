import { StudioError } from '#shared/base/errors'
import { brokenLinkMessage } from '#shared/findings/link-problems'
import { Families } from '#shared/formats/preset/families'
import type { WriteResult } from '#shared/formats/preset/stored'
import { VariantDifferences, type VariantDifference } from '#shared/operations/families/differences'
import type { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import { PresetFiles } from '../preset-files'
import { assertUnlocked, listPresets } from '../read'
import { savePresets } from '../save'
import { atVersionOf } from '../transform'
import type { Project } from '../../project/project'

/** Against the base as it is saved now. */
export function differencesFromBase(project: Project, base: string, variant: Payload): VariantDifferences {
  const stored = new PresetFiles(project, base).payload()
  const aligned = atVersionOf(project, variant, stored)
  if (aligned) return new VariantDifferences(variant, aligned)
  throw new StudioError(
    'unsupported-version',
    `${base} has save version ${saveVersionOf(stored)}, and this variant has ${saveVersionOf(variant)}. Migrate it first.`,
  )
}

export interface PutBackResult extends WriteResult {
  name: string
  base: string
  reverted: VariantDifference[]
  /** Those that are left. */
  differences: VariantDifference[]
  notes: string[]
}

/** Gives some places of a saved variant its base's values. With no places, it only lists the differences. */
export async function putBack(
  project: Project,
  { name, places, dryRun }: { name: string; places: readonly string[]; dryRun?: boolean | undefined },
): Promise<PutBackResult> {
  const link = new Families(listPresets(project)).linkOf(name)
  if (!link) throw new StudioError('usage', `${name} is not a variant. "link" gives it a base.`)
  const broken = brokenLinkMessage(link)
  if (broken) throw new StudioError('refused', `${name}: ${broken}`)
  const { base } = link
  const files = new PresetFiles(project, name)
  const differences = differencesFromBase(project, base, files.payload())
  const chosen = new Set(
    places.flatMap((place) => {
      const found = differences.at(place)
      if (found.length > 0) return found
      throw new StudioError(
        'usage',
        `${name} does not differ from ${base} at "${place}". "revert ${name}" lists where it does.`,
      )
    }),
  )
  const lists = {
    name,
    base,
    reverted: [...chosen],
    differences: differences.all.filter((one) => !chosen.has(one)),
  }
  if (chosen.size === 0) return { ...lists, notes: [], written: [] }

  assertUnlocked({ name, card: files.card() })
  const { payload, notes } = differences.putBack([...chosen].map(({ id }) => id))
  const edit = { name, payloadText: payload.text, expected: files.hashes() }
  return {
    ...lists,
    notes,
    ...(dryRun ? { written: [] } : await savePresets(project, `Put back to ${base}`, [edit])),
  }
}
