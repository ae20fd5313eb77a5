// What ought to happen to variants.

import { expect } from 'vitest'
import { FACTS, readSaveText } from './game'
import { merge, type Life, type Link, type Side, type Update, type World } from './model'

/** The preset that a variant's card leads to, by name or else by alias. */
function linkedTo({ model, studio }: World, { state }: Life) {
  const { link } = state.version
  if (!link || link.deleted) return undefined
  const byAlias = model.living
    .filter((life) =>
      studio.folder.json(`library/${life.state.name}/preset.json`).aliases?.includes(link.name),
    )
    .sort((a, b) => a.state.name!.localeCompare(b.state.name!))
  return model.named(link.name) ?? byAlias[0]
}

/** Its base first. The chain ends where it would repeat. */
export function ancestorsOf(world: World, life: Life) {
  const chain = new Set<Life>()
  for (let base = linkedTo(world, life); base && !chain.has(base); base = linkedTo(world, base))
    chain.add(base)
  return [...chain]
}

/** A restore or an undo can close a cycle, whose members have no base. */
export function baseOf(world: World, life: Life) {
  const ancestors = ancestorsOf(world, life)
  return ancestors.includes(life) ? undefined : ancestors[0]
}

export const variantsOf = (world: World, base: Life) =>
  world.model.living.filter((life) => baseOf(world, life) === base)

export const relinked = (life: Life, changes: Partial<Link>): Update => {
  const { version } = life.state
  return [life, { version: { ...version, link: { ...version.link!, ...changes } } }]
}

export async function update(world: World, prefer: Side | undefined) {
  const { model, studio } = world
  const variants = model.living
    .filter((life) => baseOf(world, life))
    .sort((a, b) => ancestorsOf(world, a).length - ancestorsOf(world, b).length)
  if (variants.length === 0) return false
  const { changeId, presets } = await studio.update(prefer && (prefer === 'edits' ? 'ours' : 'theirs'))
  const updates = new Map<Life, Update[1]>()
  for (const life of variants) {
    const { name, version } = life.state
    const link = version.link!
    const base = baseOf(world, life)!
    const theirs = (updates.get(base)?.version ?? base.state.version).facts
    const { facts, conflicts } = merge(link.copy, version.facts, theirs, prefer ?? 'edits')
    const outcome = presets.find((one) => one.name === name)!
    const isOpen = conflicts.length > 0 && !prefer
    expect(outcome.error?.code, 'an update asks where both changed, and only there').toBe(
      isOpen ? 'conflict' : undefined,
    )
    if (isOpen) continue
    // A change of order alone is passed on too, and the model knows no order.
    if (outcome.status === 'unchanged' && FACTS.every((fact) => theirs[fact] === link.copy[fact])) continue
    const saveVersion = readSaveText(studio.files()[`library/${name}/payload.json`]!).version
    expect(saveVersion).toBeGreaterThanOrEqual(version.saveVersion)
    updates.set(life, { version: { ...version, facts, saveVersion, link: { ...link, copy: theirs } } })
  }
  model.record(changeId, ...updates)
}
