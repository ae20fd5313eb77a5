// Preloaded into the command line: makes the Nth change to the disk fail, or kills or cancels the process there.
const fs = process.getBuiltinModule('node:fs')

const [mode, when] = process.env.FAULT.split(':')
const WRITERS = [
  'writeFileSync',
  'fsyncSync',
  'renameSync',
  'unlinkSync',
  'rmSync',
  'rmdirSync',
  'mkdirSync',
  'linkSync',
  'copyFileSync',
  'chmodSync',
]
let count = 0
let isNested = false

for (const name of WRITERS) {
  const real = fs[name]
  fs[name] = (...args) => {
    if (isNested) return real(...args)
    isNested = true
    try {
      count++
      if (count === Number(when) && name === 'writeFileSync' && mode !== 'cancel')
        real(args[0], args[1].slice(0, args[1].length >> 1))
      if (count === Number(when) && mode === 'kill') process.kill(process.pid, 'SIGKILL')
      if (count === Number(when) && mode === 'cancel') process.kill(process.pid, 'SIGTERM')
      // A full disk stays full, but still lets files be renamed and removed.
      const isFull = mode === 'full' && count >= Number(when) && !/^(re|rm|un)/.test(name)
      if (isFull || (mode === 'fail' && count === Number(when))) {
        const code = isFull ? 'ENOSPC' : 'EIO'
        throw Object.assign(new Error(`${code}: injected fault, ${name}`), { code, syscall: name })
      }
      if (mode === 'held' && name === 'renameSync' && count % 2 === 0)
        throw Object.assign(new Error('EPERM: held open'), { code: 'EPERM', syscall: name })
      return real(...args)
    } finally {
      isNested = false
    }
  }
}

process.on('exit', () => process.stderr.write(`\noperations: ${count}\n`))
