// A stand-in for the Perforce client, with the rules of its command reference for the commands that the studio runs.
// Its state is one JSON file: the depot's files, and the action that each open file has.
const fs = process.getBuiltinModule('node:fs')
const { join, relative } = process.getBuiltinModule('node:path')

const [stateFile, command, ...args] = process.argv.slice(2)
const state = JSON.parse(fs.readFileSync(stateFile, 'utf8'))
const { depot, opened } = state
const root = process.env.PWD
if (state.isDown) {
  console.error('Perforce client error:\n\tConnect to server failed; check $P4PORT.')
  process.exit(1)
}
state.runs = (state.runs ?? 0) + 1
state.longestLine = Math.max(state.longestLine ?? 0, process.argv.join(' ').length)
const changelist = args[0] === '-c' ? args.splice(0, 2)[1] : 'default'
const flags = args.filter((word) => word.startsWith('-'))
const files = args.filter((word) => !word.startsWith('-')).map(toFile)

function toFile(word) {
  const isLiteral = command === 'add' && flags.includes('-f')
  if (!isLiteral && /[@#*]|%(?!40|23|25|2A)/.test(word))
    throw new Error(`Invalid revision or wildcard in ${word}`)
  const path = isLiteral ? word : decodeURIComponent(word)
  return path.startsWith('//depot/')
    ? path.slice('//depot/'.length)
    : relative(root, path).replaceAll('\\', '/')
}

const say = (file, text) => console.log(`//depot/${file.replace(/[@#%*]/g, encodeURIComponent)}#1 - ${text}`)
const open = (file, action, more) => (opened[file] = { action, changelist, ...more })

const COMMANDS = {
  add(file) {
    if (opened[file]) say(file, `can't add (already opened for ${opened[file].action})`)
    else if (depot.includes(file)) say(file, "can't add existing file")
    else open(file, 'add')
  },
  edit(file) {
    if (opened[file]) return say(file, `can't edit (already opened for ${opened[file].action})`)
    if (!depot.includes(file)) return console.error(`${file} - file(s) not on client.`)
    open(file, 'edit')
    if (!flags.includes('-k')) fs.chmodSync(join(root, file), 0o644)
  },
  delete(file) {
    if (opened[file]) say(file, `can't delete (already opened for ${opened[file].action})`)
    else if (depot.includes(file)) open(file, 'delete')
    else console.error(`${file} - file(s) not on client.`)
  },
  revert(file) {
    const { action, from } = opened[file] ?? {}
    if (!action) return console.error(`${file} - file(s) not opened on this client.`)
    if (action === 'move/delete') return say(file, 'has been moved, not reverted')
    for (const each of from ? [from, file] : [file]) {
      say(each, `was ${opened[each].action}, cleared`)
      Reflect.deleteProperty(opened, each)
    }
  },
}

function move([source, target]) {
  const { action, from = source } = opened[source] ?? {}
  if (!['add', 'edit', 'move/add'].includes(action))
    return console.error(`${source} - file(s) not opened for edit.`)
  if (target !== from && depot.includes(target)) return say(target, "can't move to an existing file")
  Reflect.deleteProperty(opened, source)
  say(target, `moved from //depot/${source}#1`)
  if (action === 'add') return open(target, 'add')
  open(from, 'move/delete')
  open(target, ...(target === from ? ['edit'] : ['move/add', { from }]))
}

if (command !== 'add' && command !== 'edit' && !flags.includes('-k'))
  throw new Error('This would change the workspace.')
if (command === 'move') move(files)
else files.forEach(COMMANDS[command])
fs.writeFileSync(stateFile, JSON.stringify(state))
