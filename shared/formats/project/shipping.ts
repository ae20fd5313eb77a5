// What a project says about its audiences: named builds and languages.

import { z } from 'zod'
import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import { assertNotIgnored } from '../later-keys'
import { TARGETS } from '../preset/availability'

export const buildSchema = z.looseObject({
  where: z.string().optional().meta({
    title: 'Which presets',
    description: 'A search that decides what ships, such as: label press. Without it, everything ships.',
  }),
  target: z.enum(TARGETS).optional().meta({
    title: 'Kind of build',
    description: 'The default is shipping. A development menu also lists dev-only presets.',
  }),
  defaultPreset: z.string().optional().describe("In place of the project's."),
  order: z.array(z.string()).optional().describe('These presets come first in the menu.'),
  list: z.array(z.string()).optional().describe('These are in the menu, whatever their availability.'),
})

export const localeSchema = z
  .string()
  .regex(/^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$/, 'write a language code, such as de or pt-BR')

export type Build = z.infer<typeof buildSchema>
export type NamedBuild = Build & { name: string }

interface HasBuilds {
  builds?: Record<string, Build> | undefined
}

export function buildsOf({ builds = {} }: HasBuilds): NamedBuild[] {
  return Object.entries(builds).map(([name, build]) => ({ ...build, name }))
}

export function buildNamed(settings: HasBuilds, wanted: string): NamedBuild {
  const builds = buildsOf(settings)
  const build =
    builds.find(({ name }) => name === wanted) ??
    builds.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())
  if (build) return build
  assertNotIgnored("The project's", settings, ['builds'])
  const known = listOf(builds.map(({ name }) => name)) || 'none: add one under "builds" in its settings'
  throw new StudioError('usage', `There is no build "${wanted}". The project has ${known}.`)
}
