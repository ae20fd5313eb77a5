import { listOf, truncate } from '../base/wording'
import type { Problem } from '../findings/finding'
import type { Card } from '../formats/preset/card'
import { nameKey, nameProblem } from '../formats/preset/name'
import type { PresetSummary } from '../formats/preset/stored'
import type { GameModel } from '../formats/project/game-model'
import { shippingProblems } from './shipping-problems'

export function cardProblems(game: GameModel, name: string, card: Card): Problem[] {
  const problems: Problem[] = []
  const badName = nameProblem(name)
  if (badName) {
    problems.push({
      code: 'invalid-name',
      severity: 'error',
      path: [],
      message: `The folder "${name}" cannot name a preset. ${badName}`,
    })
  }
  if (card.displayName.trim() === '') {
    problems.push({
      code: 'no-display-name',
      severity: 'warning',
      path: ['displayName'],
      message: 'The menu card has no display name.',
    })
  }
  const { classTable } = game.settings
  // Only a warning: an engine can declare tags in code, where no exported list shows them.
  if (card.classTag && game.catalog.has(classTable) && !game.catalog.find(classTable, card.classTag)) {
    const message = `The class "${truncate(card.classTag)}" is not in the catalog.`
    problems.push({ code: 'unknown-class', severity: 'warning', path: ['classTag'], message })
  }
  return [...problems, ...shippingProblems(game.settings, name, card)]
}

/** For each preset, the names and aliases that it shares with another preset. */
export function nameCollisions(presets: readonly PresetSummary[]): Map<string, Problem[]> {
  const claims = presets.flatMap(({ name, card }) => [
    { preset: name, word: name, path: [] },
    ...(card?.aliases ?? []).map((word, index) => ({ preset: name, word, path: ['aliases', index] })),
  ])
  const owners = new Map<string, Set<string>>()
  for (const { preset, word } of claims)
    owners.set(nameKey(word), (owners.get(nameKey(word)) ?? new Set<string>()).add(preset))
  const collisions = new Map<string, Problem[]>()
  for (const { preset, word, path } of claims) {
    const others = [...(owners.get(nameKey(word)) ?? [])].filter((owner) => owner !== preset)
    if (others.length === 0) continue
    const message = `The ${path.length > 0 ? 'alias' : 'name'} "${word}" also loads ${listOf(others)}. Names and aliases must differ in more than case.`
    collisions.set(preset, [
      ...(collisions.get(preset) ?? []),
      { code: 'name-collision', severity: 'error', path, message },
    ])
  }
  return collisions
}
