import { createHmac, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { z } from 'zod'
import { ignoringErrors, readIfPresent, replaceFile } from '../storage/files/disk'
import { sha256 } from '../storage/files/hash'
import { userFolder } from '../storage/install'
import { lifeOf } from '../storage/life'

const memorySchema = z.object({ salt: z.string(), numbers: z.record(z.string(), z.int()) })

/**
 * Which stand-in number each id got in a preset's captures. Even a salted hash of an id is too near to
 * identity for the project folder, so this lives in the user's.
 */
export class PseudonymMemory {
  private readonly file: string
  private readonly memory: z.infer<typeof memorySchema>

  constructor(projectRoot: string, presetName: string) {
    this.file = join(
      userFolder(),
      'pseudonyms',
      `${sha256(projectRoot, '\n', lifeOf(projectRoot, presetName))}.json`,
    )
    try {
      this.memory = memorySchema.parse(JSON.parse(String(readIfPresent(this.file))))
    } catch {
      this.memory = { salt: randomUUID(), numbers: {} }
    }
  }

  recall(id: string): number | undefined {
    return this.memory.numbers[this.digest(id)]
  }

  remember(numbers: ReadonlyMap<string, number>): void {
    if (numbers.size === 0) return
    const digests = Object.fromEntries([...numbers].map(([id, number]) => [this.digest(id), number]))
    const reassigned = new Set(numbers.values())
    const absent = Object.entries(this.memory.numbers).filter(([, number]) => !reassigned.has(number))
    // The capture is written by now. Without this memory, ids are matched against the last capture instead.
    ignoringErrors(() =>
      replaceFile(
        this.file,
        JSON.stringify({ salt: this.memory.salt, numbers: { ...Object.fromEntries(absent), ...digests } }),
      ),
    )
  }

  private digest(id: string): string {
    return createHmac('sha256', this.memory.salt).update(id).digest('hex')
  }
}
