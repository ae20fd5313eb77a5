import type { z } from 'zod'

/** One function of the editor's API: a schema that checks its argument at run time, and its result's type. */
export interface Call<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  argument: Schema
  /** Never set; it only carries the type. */
  result?: Result
}

/** Declares a call, as in `call(z.object({ name: z.string() })).returns<Preset>()`. Both sides must be plain JSON data. */
export function call<Schema extends z.ZodType>(
  argument: Schema,
): { returns: <Result>() => Call<Schema, Result> } {
  return { returns: () => ({ argument }) }
}

export type ResultOf<Declared> = Declared extends Call<z.ZodType, infer Result> ? Result : never

/** What the services implement for a group of calls. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    argument: z.output<Calls[Name]['argument']>,
  ) => ResultOf<Calls[Name]> | Promise<ResultOf<Calls[Name]>>
}

/** What the renderer calls. */
export type Client<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (argument: z.input<Calls[Name]['argument']>) => Promise<ResultOf<Calls[Name]>>
}
