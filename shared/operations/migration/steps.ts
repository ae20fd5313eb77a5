import { StudioError } from '../../base/errors'
import type { MigrationStep, StepOf } from '../../formats/project/migrations'
import type { JsonNode } from '../../json/node'
import { removeAll, type Operation, type Patch } from '../../json/patch'
import { ANY, ANY_DEPTH, pathOf, type Match } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { isContainer, isObject } from '../../json/value'
import { keyAsMatch, type Payload } from '../../payload/payload'

export interface StepResult {
  payload: Payload
  /** How many places the step changed. */
  count: number
}

/** `written` is the step as the project file spells it, which keeps `1.0` and 64-bit numbers exact. */
export function applyStep(payload: Payload, step: MigrationStep, written?: JsonNode): StepResult {
  switch (step.op) {
    case 'add':
      return add(payload, step.path, written?.at(['value'])?.text ?? JSON.stringify(step.value))
    case 'rename':
      return applied(
        payload,
        // The deepest first, since with ** a field may lie inside another that is renamed too.
        payload
          .select(step.path)
          .flatMap((match) => rename(payload, match, step.to))
          .sort((a, b) => b.path.length - a.path.length),
      )
    case 'move':
      return move(payload, step)
    case 'remove':
      return applied(payload, removeAll(payload.select(step.path).map(pathOf)))
    case 'remap':
      return applied(payload, remap(payload, step, written))
  }
}

export function describeStep(step: MigrationStep): string {
  const verb = { add: 'Add', rename: 'Rename', move: 'Move', remove: 'Remove', remap: 'Remap' }[step.op]
  return `${verb} ${step.path}${step.op === 'rename' || step.op === 'move' ? ` to ${step.to}` : ''}`
}

function applied(payload: Payload, patch: Patch, count = patch.length): StepResult {
  return { payload: patch.length > 0 ? payload.edit(patch).payload : payload, count }
}

function add(payload: Payload, path: string, json: string): StepResult {
  const steps = fromPointer(path)
  const fixedFrom = Math.max(steps.lastIndexOf(ANY), steps.lastIndexOf(ANY_DEPTH)) + 1
  const patch = payload
    .select(toPointer(steps.slice(0, fixedFrom)))
    .map((owner) => [...pathOf(owner), ...steps.slice(fixedFrom)])
    .flatMap((target) => (payload.at(target) ? [] : (creating(payload, target, json) ?? [])))
  return applied(payload, patch)
}

/** Puts `json` at a free path, with any objects that are missing on the way. Nothing if a plain value is in the way. */
function creating(payload: Payload, path: Path, json: string): Operation | undefined {
  const parentPath = path.slice(0, -1)
  const parent = payload.at(parentPath)
  if (parent) return isObject(parent.value) ? { op: 'add', path, json } : undefined
  return creating(payload, parentPath, `{${JSON.stringify(String(path.at(-1)))}:${json}}`)
}

function rename(payload: Payload, match: Match, key: string): Patch {
  const path = pathOf(match)
  const target = [...path.slice(0, -1), key]
  const isRespelling = payload.fold(key) === payload.fold(String(match.step))
  if (!isRespelling && payload.at(target)) throw occupied(path, target)
  return key === match.step ? [] : [{ op: 'rename', path, key }]
}

/** Takes every value out before putting any back, so that a field can move into a new object of its own name. */
function move(payload: Payload, step: StepOf<'move'>): StepResult {
  const from = fromPointer(step.path)
  const moves = payload.select(step.path).map((match) => {
    const path = pathOf(match)
    const matched = path.filter((_step, depth) => from[depth] === ANY)
    const target = fromPointer(step.to).map((part) => (part === ANY ? (matched.shift() ?? part) : part))
    return { path, target, json: payload.document.at(path)?.text ?? 'null' }
  })
  let moved = applied(payload, removeAll(moves.map(({ path }) => path))).payload
  for (const { path, target, json } of moves) {
    const operation = moved.at(target) ? undefined : creating(moved, target, json)
    if (!operation) throw occupied(path, target)
    moved = moved.edit([operation]).payload
  }
  return { payload: moved, count: moves.length }
}

function remap(payload: Payload, step: StepOf<'remap'>, written: JsonNode | undefined): Patch {
  const byOldValue = new Map(
    Object.entries(step.values).map(([old, value]) => [payload.fold(old), { old, value }]),
  )
  return payload.select(step.path).flatMap((match): Patch => {
    if (!step.keys && isContainer(match.value)) return []
    const mapping = byOldValue.get(payload.idOf(step.keys ? keyAsMatch(match) : match))
    if (!mapping) return []
    if (step.keys) return rename(payload, match, String(mapping.value))
    const json = written?.at(['values', mapping.old])?.text ?? JSON.stringify(mapping.value)
    return [{ op: 'replace', path: pathOf(match), json }]
  })
}

function occupied(path: Path, target: Path): StudioError {
  return new StudioError(
    'refused',
    `${toPointer(path)} cannot become ${toPointer(target)}: another value is in the way.`,
  )
}
