/** Keys and array indexes from the root to a value. An index may also be written as a string. */
export type Path = readonly (string | number)[]

export function toPointer(path: Path): string {
  let pointer = ''
  for (const step of path) pointer += `/${typeof step === 'number' ? step : step.replace(/[~/]/g, escaped)}`
  return pointer
}

function escaped(character: string): string {
  return character === '~' ? '~0' : '~1'
}

/** Reads a JSON Pointer. The leading slash is optional, which suits paths relative to an element. */
export function fromPointer(pointer: string): string[] {
  if (pointer === '') return []
  return pointer
    .replace(/^\//, '')
    .split('/')
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => String(step) === String(path[index]))
}
