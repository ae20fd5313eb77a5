// The plugin cannot be compiled without Unreal, but its names can be held to what the studio calls.

import { sourceSchema, type SourceOf } from '#shared/formats/project/sources'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const read = (file: string) =>
  readFileSync(new URL(`../../game/unreal/PresetStudio/${file}`, import.meta.url), 'utf8')

test("the studio's default functions are in a module that Shipping builds leave out", () => {
  const { objectPath, functions } = sourceSchema.parse({ type: 'unreal' }) as SourceOf<'unreal'>
  const [, module, library] = /^\/Script\/(\w+)\.Default__(\w+)$/.exec(objectPath)!
  const callable = read(`Source/${module}/Public/${library}.h`).match(
    /(?<=BlueprintCallable.*\s+static \w+ )\w+/g,
  )
  expect(callable).toEqual(Object.values(functions))
  expect(JSON.parse(read('PresetStudio.uplugin')).Modules).toContainEqual(
    expect.objectContaining({ Name: module, TargetConfigurationDenyList: ['Shipping'] }),
  )
})
