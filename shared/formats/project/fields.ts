import { z } from 'zod'

/** A JSON Pointer into a save, in which `*` is any key or index and `**` any depth. */
export const pathPattern = z
  .string()
  .regex(/^(\/.*)?$/, 'a path starts with "/"')
  .describe('A JSON Pointer in which * is any key or index, and ** any depth.')

export const relativePath = z
  .string()
  .describe('A path inside one element, such as "slot/name"; "" is the element itself.')

export const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()])
