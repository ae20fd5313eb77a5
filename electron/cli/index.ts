#!/usr/bin/env node
import 'node:child_process'
import 'node:crypto'
import 'node:fs/promises'
import Module from 'node:module'
import { setFlagsFromString } from 'node:v8'

// A command ends too soon for deep inlining to pay: in a library check it took a third of all processor time.
// Node's precompiled modules hold only under the default flags, so the large ones are loaded above.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=0')
// Node has this from version 22.8. It covers only what is loaded afterwards.
;(Module as { enableCompileCache?: () => unknown }).enableCompileCache?.()
void import('./run').then(({ run }) => run(process.argv.slice(2)))
