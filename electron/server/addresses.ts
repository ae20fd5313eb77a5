// A tab can reach only the port and token that it was opened with. So while tabs are open, the address is kept on disk,
// and a server that is started again takes it over. Without tabs, every run has a new token.

import { ignoringErrors } from '#services/storage/files/disk'
import { userFolder } from '#services/storage/install'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

/** After this long, nobody is still waiting in front of the tab. */
const MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000

const addressSchema = z.object({
  port: z.int(),
  token: z.string(),
  /** The project that the tabs show. */
  root: z.string().optional(),
  keptAt: z.number(),
})

export type KeptAddress = z.infer<typeof addressSchema>

const folder = (): string => join(userFolder(), 'serve')
const fileOf = (port: number): string => join(folder(), `${port}.json`)

export function keepAddress(address: Omit<KeptAddress, 'keptAt'>): void {
  ignoringErrors(() => {
    mkdirSync(folder(), { recursive: true })
    writeFileSync(fileOf(address.port), JSON.stringify({ ...address, keptAt: Date.now() }), { mode: 0o600 })
  })
}

export function forgetAddress(port: number): void {
  ignoringErrors(() => rmSync(fileOf(port)))
}

/** The newest first. Some may belong to servers that still run. */
export function keptAddresses(): KeptAddress[] {
  const read = (file: string): KeptAddress =>
    addressSchema.parse(JSON.parse(readFileSync(join(folder(), file), 'utf8')))
  return (ignoringErrors(() => readdirSync(folder())) ?? [])
    .flatMap((file) => ignoringErrors(() => read(file)) ?? [])
    .filter(({ keptAt }) => Date.now() - keptAt < MAX_AGE_MS)
    .sort((a, b) => b.keptAt - a.keptAt)
}
