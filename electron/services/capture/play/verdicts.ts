import { toFailure } from '#shared/base/errors'
import { PAYLOAD_FILE } from '#shared/formats/preset/files'
import { parseEmbedded } from '#shared/json/parse'
import type { Verdict } from '#shared/operations/verify/report'
import { z } from 'zod'
import { PresetFiles } from '../../library/preset-files'
import type { Project } from '../../project/project'
import { readIfPresent, replaceFile } from '../../storage/files/disk'
import { statePath, writableStatePath } from '../../storage/state-folder'
import { stampOf } from '../played'

const recordSchema = z.object({
  stamp: z.string(),
  passedOn: z.string().optional(),
  failedOn: z.string().optional(),
})

function recordFile(name: string): string {
  return `verified/${name}.json`
}

/** Nothing once the payload is no longer the one that was verified. `name` is a folder name. */
export function readVerdict(project: Project, name: string): Verdict | undefined {
  const record = readRecord(project, name)
  if (!record) return undefined
  const { stamp, ...verdict } = record
  return stamp === stampOf(new PresetFiles(project, name).text(PAYLOAD_FILE) ?? '') ? verdict : undefined
}

export function recordVerdict(
  project: Project,
  { name, stamp, build, passed }: { name: string; stamp: string; build: string; passed: boolean },
): void {
  const earlier = readRecord(project, name)
  const record = passed
    ? { stamp, passedOn: build }
    : { stamp, passedOn: earlier?.stamp === stamp ? earlier.passedOn : undefined, failedOn: build }
  try {
    replaceFile(writableStatePath(project.root, recordFile(name)), JSON.stringify(record))
  } catch (error) {
    // A pipeline verifies from a read-only workspace, and has its report.
    if (toFailure(error).code === 'internal') throw error
  }
}

function readRecord({ root }: Project, name: string): z.infer<typeof recordSchema> | undefined {
  const text = readIfPresent(statePath(root, recordFile(name)))?.toString() ?? ''
  return recordSchema.safeParse(parseEmbedded(text)).data
}
