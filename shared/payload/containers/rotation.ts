import type { ContainerRule } from '../../formats/project/rules'
import type { JsonScalar, JsonValue } from '../../json/value'

/** How games write a rotation. The first that suits a value in the save is the one to write. */
const STYLES: [upright: JsonScalar, turned: JsonScalar][] = [
  [0, 1],
  [0, 90],
  [180, 270],
  [2, 3],
  [false, true],
  ['Horizontal', 'Vertical'],
]

export function isTurnedValue(rule: ContainerRule, value: JsonValue | undefined): boolean {
  return rule.turned === undefined ? STYLES.some(([, turned]) => turned === value) : rule.turned === value
}

/** A rotation in the style of `samples`, of which the first counts most. */
export function rotationValue(
  rule: ContainerRule,
  isTurned: boolean,
  samples: readonly (JsonValue | undefined)[],
): unknown {
  const stated = isTurned ? rule.turned : rule.upright
  if (stated !== undefined) return stated
  const model = rule.turned ?? samples.find((sample) => sample !== undefined) ?? 0
  const styles = STYLES.filter((style) => style.some((value) => value === model))
  const [upright, turned] = styles.find(([, value]) => samples.includes(value)) ?? styles[0] ?? [0, 1]
  return isTurned ? turned : upright
}
