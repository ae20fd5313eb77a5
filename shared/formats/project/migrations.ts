import { z } from 'zod'
import { ANY, ANY_DEPTH } from '../../json/pattern'
import { fromPointer } from '../../json/pointer'
import { pathPattern, scalar } from './fields'

const fieldPath = pathPattern.refine(
  (path) => ![undefined, ANY, ANY_DEPTH].includes(fromPointer(path).at(-1)),
  {
    message: 'must end in the name of a field',
  },
)

const wildcardsIn = (path: string): number => fromPointer(path).filter((step) => step === ANY).length

const add = z.looseObject({
  op: z.literal('add'),
  path: fieldPath,
  value: z.unknown().nonoptional().describe('Written where the field is missing.'),
})

const rename = z.looseObject({
  op: z.literal('rename'),
  path: fieldPath,
  to: z.string().min(1).describe("The field's new name."),
})

const move = z
  .looseObject({
    op: z.literal('move'),
    path: fieldPath,
    to: fieldPath.describe('The new place. Each * stands for what the same * matched in `path`.'),
  })
  .refine(({ path, to }) => wildcardsIn(to) <= wildcardsIn(path) && !`${path}${to}`.includes(ANY_DEPTH), {
    path: ['to'],
    message: 'can have no more * than `path`, and neither can have **',
  })

const remove = z.looseObject({ op: z.literal('remove'), path: pathPattern.min(1) })

const remap = z.looseObject({
  op: z.literal('remap'),
  path: pathPattern,
  keys: z.boolean().optional().describe('Change the keys at the path, not their values.'),
  values: z.record(z.string(), scalar).describe('Each old value, and the new one.'),
})

const migrationSchema = z.looseObject({
  from: z.number().describe('The save version that the steps start from.'),
  to: z.number().describe('The save version that they lead to.'),
  description: z.string().optional(),
  steps: z.array(z.discriminatedUnion('op', [add, rename, move, remove, remap])),
})

/** Migrations must form one unbroken chain, so that every old save has exactly one upgrade path. */
export const migrationsSchema = z.array(migrationSchema).superRefine((migrations, context) => {
  migrations.forEach(({ from, to }, index) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [index, field], message })
    const previous = migrations[index - 1]
    if (to <= from) refuse('to', `must be later than version ${from}`)
    if (previous && from !== previous.to) {
      refuse(
        'from',
        `must be ${previous.to}, where the migration before it ends: add new migrations at the end`,
      )
    }
  })
})

export type Migration = z.infer<typeof migrationSchema>
export type MigrationStep = Migration['steps'][number]
export type StepOf<Op extends MigrationStep['op']> = Extract<MigrationStep, { op: Op }>
