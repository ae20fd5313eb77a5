/** One-based, with columns counted in UTF-16 units, as editors and SARIF count them. */
export interface Position {
  line: number
  column: number
}

/** Turns offsets into positions, reading the text once however many are asked for. */
export function positionFinder(text: string): (offset: number) => Position {
  const lineStarts = [0]
  // `indexOf` is several times faster than a pattern, but finds only one kind of line end.
  const uniform = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text
  for (let end = uniform.indexOf('\n'); end !== -1; end = uniform.indexOf('\n', end + 1))
    lineStarts.push(end + 1)
  return (offset) => {
    let low = 0
    let high = lineStarts.length - 1
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if ((lineStarts[middle] ?? 0) <= offset) low = middle
      else high = middle - 1
    }
    return { line: low + 1, column: offset - (lineStarts[low] ?? 0) + 1 }
  }
}
