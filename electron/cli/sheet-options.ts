import type { SheetOptions, SheetProposal } from '#shared/setup/sheet/proposal'
import { InvalidArgumentError, type Command } from 'commander'
import { repeatable } from './command'
import { table } from './output'

export interface SheetFlags {
  art?: string
  grid?: SheetOptions['grids']
  pick?: SheetOptions['picks']
  without?: string[]
  items?: string[]
}

export const SHEET_FLAGS = ['art', 'grid', 'pick', 'without', 'items']

/** The flags that `init` and `sheet` share. */
export function withSheetFlags(command: Command): Command {
  return command
    .option('--art <dir>', "a folder of images for the catalog's entries")
    .option(
      '--grid <size>',
      'the size of the only or main bag, as 12x6, or of another, as NAME=12x6',
      gridSize,
    )
    .option(
      '--pick <part.role=field>',
      'correct a part of the sheet, as in bag.index=cell; "-" is no field',
      pick,
    )
    .option('--without <part>', 'leave a part of the sheet out', repeatable)
    .option('--items <path>', 'a list that holds items, though it was not recognised', repeatable)
}

export function sheetOptionsOf({ art, grid, pick, without, items }: SheetFlags): SheetOptions {
  return { art, grids: grid, picks: pick, without, lists: items }
}

function gridSize(typed: string, previous: SheetFlags['grid']): SheetFlags['grid'] {
  const [, name = '', columns, rows] = /^(?:(.+)=)?([1-9]\d{0,2})[x×]([1-9]\d{0,2})$/i.exec(typed) ?? []
  if (!columns) throw new InvalidArgumentError('Write it as 12x6, or as NAME=12x6.')
  return { ...previous, [name]: { columns: Number(columns), rows: Number(rows) } }
}

function pick(typed: string, previous: SheetFlags['pick']): SheetFlags['pick'] {
  const [, role, value = ''] = /^([^.=]+\.[^=]+)=(.*)$/.exec(typed) ?? []
  if (!role) throw new InvalidArgumentError('Write it as PART.ROLE=FIELD.')
  return { ...previous, [role]: value }
}

export function sheetLines({ parts, bindings, tabs, art, notes }: SheetProposal): string[] {
  const shown = parts.filter(({ isOn }) => isOn)
  const rows = shown.map(({ id, path, summary, size }) => {
    const sides = size && !size.isOpen && size.rows !== undefined ? `, ${size.columns}x${size.rows}` : ''
    return ['', id, path, summary + sides]
  })
  return [
    ...(rows.length > 0 ? ['The sheet:', ...table(rows)] : []),
    ...(bindings.length > 0
      ? ['Catalog ids:', ...table(bindings.map(({ path, table }) => ['', table, path]))]
      : []),
    ...(tabs.length > 0 ? [`Tabs: ${tabs.join(', ')}.`] : []),
    ...(art ? [`Art: ${art}`] : []),
    ...shown.flatMap(({ id, title, size }) =>
      size?.isOpen
        ? `The saves do not say how large "${title}" is. Say it with: preset-studio sheet --grid ${id}=WxH`
        : [],
    ),
    ...notes,
  ]
}
