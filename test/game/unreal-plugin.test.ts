// The plugin cannot be compiled without Unreal, but its names can be held to what the studio calls.

import { manifestSchema } from '#shared/formats/cooked'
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

test("the cooked reader has a property for each of a manifest entry's fields that a game needs", () => {
  const header = read('Source/PresetStudioRuntime/Public/CookedPresets.h')
  const [struct] = /FCookedPreset\s+\{.*?\n\};/s.exec(header)!
  const properties = [...struct.matchAll(/UPROPERTY\(\)\s+.*?(\w+)(?: = 0)?;/g)].map(([, name]) =>
    name.toLowerCase(),
  )
  // Unreal has no portable SHA-256, and the game decides what is listed.
  const needed = Object.keys(manifestSchema.shape.presets.element.shape)
    .map((key) => key.toLowerCase())
    .filter((key) => !/sha256$|^listed$/.test(key))
  expect(properties.sort()).toEqual(needed.sort())
})
