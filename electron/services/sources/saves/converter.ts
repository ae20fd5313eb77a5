// Runs the user's own program for a save that is encrypted, checksummed or in a home-made format.

import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES } from '#shared/base/limits'
import { truncate } from '#shared/base/wording'
import { assertNotIgnored } from '#shared/formats/later-keys'
import type { Converter } from '#shared/formats/programs'
import { withoutIds } from '#shared/strip/free-text'
import type { ChildProcess } from 'node:child_process'
import { describeStartFailure, startProgram } from '../../storage/run-program'
import { readUserSettings, userSettingsFile } from '../../storage/user-settings'
import { describeTimeout, timeLimitMs } from '../access/time-limits'

const MAX_COMPLAINT_CHARACTERS = 4000

type Direction = 'decode' | 'encode'

/** Fails with the way to define it, if the user has not. */
function converterNamed(name: string): Converter {
  const settings = readUserSettings()
  assertNotIgnored(`In ${userSettingsFile()},`, settings, ['converters'])
  const { converters = {} } = settings
  const converter = Object.hasOwn(converters, name) ? converters[name] : undefined
  if (converter) return converter
  const example = JSON.stringify({ [name]: { decode: ['tool', '-d'], encode: ['tool', '-e'] } })
  throw new StudioError(
    'no-converter',
    `This game's saves need the converter "${name}", which you have not defined, so nothing was run. Add it in the editor's Preferences, or to ${userSettingsFile()} as "converters": ${example}.`,
  )
}

/** Fails as running it would, if the user has not defined it. */
export function converterCommand(name: string, direction: Direction): Converter['decode'] {
  const command = converterNamed(name)[direction]
  if (command) return command
  throw new StudioError(
    'no-converter',
    `The converter "${name}" has no encode command, so no save can be written. Add one in the editor's Preferences, or in ${userSettingsFile()}.`,
  )
}

export async function convert(name: string, direction: Direction, input: Uint8Array): Promise<Buffer> {
  const command = converterCommand(name, direction)
  const child = startProgram(command, { stdio: 'pipe' })
  try {
    return await new Promise<Buffer>((resolve, reject) => {
      const fail = (problem: string, code: StudioError['code'] = 'converter-failed'): void =>
        reject(new StudioError(code, `The converter "${name}" (${direction}) ${problem}.`))
      const limitMs = timeLimitMs('converter')
      setTimeout(() => fail(describeTimeout(limitMs), 'converter-stuck'), limitMs).unref()
      child.on('error', (error) => fail(describeStartFailure(command, error), 'no-converter'))
      collectOutput(child, resolve, fail)
      // A program may stop before it has read everything. Its status then says why.
      child.stdin?.on('error', () => undefined).end(input)
    })
  } finally {
    child.kill('SIGKILL')
    // A program that it started may live on and hold the pipes.
    for (const pipe of child.stdio) pipe?.destroy()
  }
}

function collectOutput(
  child: ChildProcess,
  resolve: (output: Buffer) => void,
  fail: (problem: string, code?: StudioError['code']) => void,
): void {
  const chunks: Buffer[] = []
  let size = 0
  let complaint = ''
  child.stdout?.on('data', (chunk: Buffer) => {
    size += chunk.length
    if (size <= MAX_SAVE_BYTES) chunks.push(chunk)
    else
      fail(`wrote more than the limit of ${MAX_SAVE_BYTES / 2 ** 20} MB, and was stopped`, 'converter-stuck')
  })
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (complaint = (complaint + text).slice(-MAX_COMPLAINT_CHARACTERS)))
  child.on('close', (status, signal) => {
    if (status === 0 && size > 0) resolve(Buffer.concat(chunks))
    else if (status === 0) fail('wrote nothing. It must read standard input and write to standard output')
    else fail(`failed with ${signal ?? `status ${status}`}${quoteComplaint(complaint)}`)
  })
}

/** The line of a stack trace that names the error, or else the last one. It may quote the save. */
function quoteComplaint(complaint: string): string {
  const lines = complaint.trim().split(/\s*\n\s*/)
  const line = lines.filter((each) => /^[\w.]*(error|exception)\b/i.test(each)).at(-1) ?? lines.at(-1)
  return line ? `: ${truncate(withoutIds(line), 300).replace(/\.$/, '')}` : ''
}
