import { z } from 'zod'
import { bulkEditSchema, copyRequestSchema, type BulkReport } from '../operations/bulk/edit-schema'
import type { CoverageReport, FindReport } from '../operations/find/results'
import { call } from './call'

export const bulkCalls = {
  findPresets: call(z.object({ query: z.string() })).returns<FindReport>(),
  coverage: call(z.void()).returns<CoverageReport>(),
  copyParts: call(copyRequestSchema).returns<BulkReport>(),
  bulkEdit: call(
    z.object({ names: z.array(z.string()), edit: bulkEditSchema, dryRun: z.boolean() }),
  ).returns<BulkReport>(),
}
