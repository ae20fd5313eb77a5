import { z } from 'zod'
import type { PresetOutcome, WriteResult } from '../../formats/preset/stored'

/** `ask` leaves it to each capture, as an optional strip rule. */
export const CHOICES = ['strip', 'keep', 'ask'] as const
export type Choice = (typeof CHOICES)[number]

/** Choices by the id of their question. */
export const answersSchema = z.record(z.string(), z.enum(CHOICES))
export type Answers = z.infer<typeof answersSchema>

/** What inference could not settle about some like places of a save. */
export interface Question {
  id: string
  /** The first of `paths`. */
  path: string
  paths: string[]
  /** The fields in words. */
  label: string
  question: string
  evidence: string
  choices: readonly Choice[]
  /** One of the values, where a save has one. It is shown, and never stored. */
  sample?: string | undefined
}

export interface AnswerResult extends WriteResult {
  /** The presets that had a value to strip. */
  presets: PresetOutcome[]
  notes: string[]
}
