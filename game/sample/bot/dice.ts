import { createHash } from 'node:crypto'

/** A seeded random number generator. */
export class Dice {
  private rolls = 0

  constructor(private readonly seed: string) {}

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return createHash('sha256').update(`${this.seed}:${this.rolls++}`).digest().readUInt32BE() / 2 ** 32
  }

  between(lowest: number, highest: number): number {
    return lowest + Math.floor(this.fraction() * (highest - lowest + 1))
  }

  /** `choices` must not be empty. */
  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.between(0, choices.length - 1)] as Choice
  }
}
