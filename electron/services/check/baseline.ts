import { inFile, StudioError } from '#shared/base/errors'
import type { EarlierFinding } from '#shared/findings/baseline'
import { SEVERITIES } from '#shared/formats/project/severity'
import { parseJson } from '#shared/json/parse'
import type { EarlierResult } from '#shared/operations/verify/baseline'
import { z } from 'zod'
import { presetFinder } from '../library/read'
import type { Project } from '../project/project'
import { readInputFile } from '../storage/files/disk'
import { decodeText } from '../storage/files/text'

const text = z.string()
const subject = z.object({ kind: text.optional(), subject: text.optional() })

const checkRun = z.object({
  findings: z.array(
    z.looseObject({
      preset: text,
      code: text,
      severity: z.enum(SEVERITIES),
      subject: text,
      file: text,
      message: text,
    }),
  ),
})

const verifyRun = z.object({
  presets: z.array(
    z.object({
      name: text,
      status: text,
      differences: z.array(subject.extend({ expected: z.boolean().optional() })),
      missing: z.array(subject),
      error: z.object({ code: text }).optional(),
    }),
  ),
})

/** Presets that have been renamed since are found by their aliases, here and below. */
export async function readCheckBaseline(project: Project, path: string): Promise<EarlierFinding[]> {
  const find = presetFinder(project)
  const { findings } = await readRun(path, 'check', checkRun)
  return findings.map((finding) => ({ ...finding, preset: find(finding.preset) ?? finding.preset }))
}

export async function readVerifyBaseline(project: Project, path: string): Promise<EarlierResult[]> {
  const find = presetFinder(project)
  const { presets } = await readRun(path, 'verify', verifyRun)
  return presets.map((result) => ({ ...result, name: find(result.name) ?? result.name }))
}

async function readRun<Run>(path: string, command: string, schema: z.ZodType<Run>): Promise<Run> {
  const bytes = await readInputFile(path)
  const run = schema.safeParse(inFile(path, () => parseJson(decodeText(bytes).text)))
  if (run.success) return run.data
  throw new StudioError(
    'usage',
    `${path} is no baseline: it is not what a finished "${command} --json" prints.`,
    { file: path },
  )
}
