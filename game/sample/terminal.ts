import { createInterface } from 'node:readline'

/** The game's input and output. It keeps running if either is missing or closes. */
export class Terminal {
  private readonly output: NodeJS.WriteStream

  constructor(private readonly isJson: boolean) {
    this.output = isJson ? process.stderr : process.stdout
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  }

  /** A blank line ends each reply, so that a script can tell when it is complete. */
  say(lines: string[]): void {
    this.output.write(`${lines.join('\n')}\n\n`)
  }

  /** Prints only to a terminal, since a pipe that nobody reads would fill up and stop the game. */
  narrate(lines: string[]): void {
    if (this.output.isTTY) for (const line of lines) this.output.write(`${line}\n`)
  }

  warn(message: string): void {
    process.stderr.write(`${message}\n`)
  }

  announce(document: object, lines: string[]): void {
    if (this.isJson) process.stdout.write(`${JSON.stringify(document)}\n`)
    this.say(lines)
  }

  async *commands(): AsyncGenerator<string> {
    try {
      for await (const line of createInterface({ input: process.stdin })) if (line.trim()) yield line.trim()
    } catch {
      // Input that cannot be read is the same as no input.
    }
  }
}
