import { z } from 'zod'
import { bulkEditSchema } from '../bulk/edit-schema'
import type { BulkReport } from '../bulk/report'
import type { FindReport } from '../find/results'
import { call } from './call'

export const bulkCalls = {
  findPresets: call(z.object({ query: z.string() })).returns<FindReport>(),
  bulkEdit: call(
    z.object({ names: z.array(z.string()), edit: bulkEditSchema, dryRun: z.boolean() }),
  ).returns<BulkReport>(),
}
