// What a GVAS file needs besides its payload. Nothing here names a list's position or a map's key, so it holds no
// identity, and it stays right however elements are added, removed, reordered or copied.

import { z } from 'zod'

export const MAX_INSERTED_BYTES = 64

const hex = z.string().regex(/^([\da-f]{2})*$/, 'hexadecimal bytes are expected')

/** So few bytes besides zeros cannot be any id that a search could find. */
const MAX_TELLING_BYTES = 4

export function mayBeIdentity(hexBytes: string): boolean {
  return (hexBytes.match(/../g) ?? []).filter((byte) => byte !== '00').length > MAX_TELLING_BYTES
}

const fieldSchema = z.strictObject({
  type: z.string().max(2000).describe('As the tag gives it.'),
  name: z.string().optional().describe("The property's name in the file, where the payload's key differs."),
  index: z.int32().optional().describe('The position in a C array.'),
  guid: hex.length(32).optional(),
  flags: z.int().min(0).max(255).optional(),
  extension: hex.optional(),
  elementName: z.string().optional().describe("The name in a struct array's inner tag, where it differs."),
  readAs: z
    .string()
    .max(2000)
    .optional()
    .describe('The type that the bytes fit, where the tag leaves it open.'),
  removals: z.boolean().optional().describe('Some value of this set or map removes a default.'),
  opaque: z.boolean().optional().describe('Some value of this field could not be decoded.'),
})

const insertedSchema = z.strictObject({
  bytes: hex
    .max(MAX_INSERTED_BYTES * 2)
    .refine((bytes) => !mayBeIdentity(bytes), 'bytes that could hold an id belong in the payload')
    .optional()
    .describe('Absent where they could hold an id. They are then in the payload, where they are searched.'),
  lengths: z
    .array(z.strictObject({ at: z.int().min(0).max(MAX_INSERTED_BYTES), plus: z.int() }))
    .optional()
    .describe('The numbers in `bytes` that count the bytes after them.'),
})

const packingSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('chunks'),
    blockSize: z.int32().min(1024),
    namesCodec: z.boolean().describe('The header of Unreal 5.'),
    oneHeader: z.boolean().describe('All blocks follow one header.'),
  }),
  z.strictObject({ kind: z.literal('PlZ'), passes: z.int().min(0).max(2) }),
])

export const gvasFormSchema = z.strictObject({
  packing: packingSchema.optional(),
  prefix: insertedSchema.optional().describe('What the game puts before the header.'),
  header: z.base64().describe("The engine's versions and the save's class."),
  gap: insertedSchema.optional().describe('What lies between the header and the first property.'),
  oddStrings: z
    .array(z.int())
    .optional()
    .describe(
      'Counts off the strings that are longer than Unreal would write them. Both spellings load alike.',
    ),
  structs: z
    .record(z.string(), z.record(z.string(), fieldSchema))
    .describe("The fields of each struct, by the payload's key."),
})

export type GvasForm = z.infer<typeof gvasFormSchema>
export type FieldType = z.infer<typeof fieldSchema>
export type Inserted = z.infer<typeof insertedSchema>
export type Packing = z.infer<typeof packingSchema>
