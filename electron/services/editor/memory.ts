// What the editor remembers between runs. None of it is worth an error: a damaged file counts as empty.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { replaceFile } from '../storage/files/disk'
import { userFolder } from '../storage/install'

const MAX_RECENT_PROJECTS = 8

const memorySchema = z.object({
  /** The project that was open at the end of the last run. */
  lastProject: z.string().optional(),
  lastFolder: z.string().optional(),
  recent: z.array(z.object({ root: z.string(), name: z.string() })).default([]),
  page: z.record(z.string(), z.unknown()).default({}),
})

export type Memory = z.infer<typeof memorySchema>

const memoryFile = (): string => join(userFolder(), 'editor.json')

export function readMemory(): Memory {
  try {
    return memorySchema.parse(JSON.parse(readFileSync(memoryFile(), 'utf8')))
  } catch {
    return memorySchema.parse({})
  }
}

export function updateMemory(change: (memory: Memory) => Partial<Memory>): void {
  const memory = readMemory()
  const text = JSON.stringify({ ...memory, ...change(memory) })
  try {
    if (text !== JSON.stringify(memory)) replaceFile(memoryFile(), text)
  } catch (error) {
    console.warn(`Could not write ${memoryFile()}: ${String(error)}`)
  }
}

export function rememberProject(root: string, name: string): void {
  updateMemory(({ recent }) => ({
    lastProject: root,
    recent: [{ root, name }, ...recent.filter((other) => other.root !== root)].slice(0, MAX_RECENT_PROJECTS),
  }))
}
