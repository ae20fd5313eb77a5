import { z } from 'zod'
import { bulkEditSchema, type BulkReport } from '../operations/bulk/edit-schema'
import type { FindReport } from '../operations/find/results'
import { call } from './call'

export const bulkCalls = {
  findPresets: call(z.object({ query: z.string() })).returns<FindReport>(),
  bulkEdit: call(
    z.object({ names: z.array(z.string()), edit: bulkEditSchema, dryRun: z.boolean() }),
  ).returns<BulkReport>(),
}
