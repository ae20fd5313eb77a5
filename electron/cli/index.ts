#!/usr/bin/env node
import 'node:child_process'
import 'node:fs/promises'
import { setFlagsFromString } from 'node:v8'
import { cacheCompiledCode } from '#services/code-cache'

// A command ends too soon for deep inlining to pay: in a library check it took a third of all processor time.
// Compiled code holds only under the flags that made it, so this follows Node's own modules and precedes ours.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=0')
process.on('exit', cacheCompiledCode())
void import('./run')
