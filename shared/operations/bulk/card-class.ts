import type { Card, CardChanges } from '../../formats/preset/card'
import { classTagOf } from '../../payload/class-tag'
import type { Payload } from '../../payload/payload'

/** A card that named the character's class follows it when an edit changes the class. One that named another stays. */
export function followingClass(card: Card, before: Payload, after: Payload): CardChanges | undefined {
  const [was, is] = [classTagOf(before), classTagOf(after)]
  return is !== was && card.classTag === was ? { classTag: is ?? null } : undefined
}
