import { StudioError } from '../../base/errors'
import { freeName, humanize, listOf, truncate } from '../../base/wording'
import { fromPointer } from '../../json/pointer'
import type { List } from './lists'
import { companionTitle, storageTitle } from './owners'
import { NO_FIELD, type PartRole, type SheetOptions, type SheetPart } from './proposal'
import { titleOf } from './vocabulary'

/** Lists the parts of a proposal, and answers for each role with the user's pick, or else the guess. */
export class Choices {
  readonly parts: SheetPart[] = []

  constructor(readonly options: SheetOptions) {}

  part(name: string, list: List, summary: string): SheetPart {
    const { path, outer } = list
    const isRepeated = this.parts.some((part) => part.title === name)
    const context =
      companionTitle(outer ?? list) ??
      (isRepeated && (outer ? titleOf(outer.path) : list.owner && storageTitle(list)))
    const title = context ? `${context}: ${name.toLowerCase()}` : name
    const taken = this.parts.map(({ id }) => id)
    const id = freeName(title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-'), taken, '-')
    const part = { id, title, path, summary, isOn: !this.options.without?.includes(id), roles: [] }
    this.parts.push(part)
    return part
  }

  picked(part: SheetPart, role: string): string | undefined {
    return this.options.picks?.[`${part.id}.${role}`]
  }

  /** Whether the user said anything about the part. */
  isCorrected({ id }: SheetPart): boolean {
    return Object.keys(this.options.picks ?? {}).some((key) => key.startsWith(`${id}.`))
  }

  choose(part: SheetPart, { value: guess, ...role }: PartRole): string {
    const picked = this.picked(part, role.role)
    const value = picked !== undefined && role.options.some(({ value }) => value === picked) ? picked : guess
    part.roles.push({ ...role, value })
    return value
  }

  /** A field of the list's elements. */
  field(part: SheetPart, list: List, role: string, label: string, guess?: string): string | undefined {
    const options = [...new Set([...list.rows.fields, ...(guess === undefined ? [] : [guess])])].map(
      (field) => {
        const example = list.rows.ids(field)[0] ?? list.rows.values(field)[0]
        const name = fieldTitle(field)
        return {
          value: field,
          label: example === undefined ? name : `${name} (${truncate(String(example), 24)})`,
        }
      },
    )
    const value = this.choose(part, {
      role,
      label,
      value: guess ?? NO_FIELD,
      options: [{ value: NO_FIELD, label: 'None' }, ...options],
    })
    return value === NO_FIELD ? undefined : value
  }

  /** Refuses a choice that nothing took up, which on the command line is a typing error. */
  assertAllUsed(): void {
    const { picks = {}, without = [] } = this.options
    const refuse = (what: string, known: string[]): never => {
      throw new StudioError(
        'usage',
        `${what}. There ${known.length > 0 ? `are: ${listOf(known, 'and', 40)}` : 'is none'}.`,
      )
    }
    const partOf = (id: string): SheetPart =>
      this.parts.find((part) => part.id === id) ??
      refuse(
        `The sheet has no part "${id}"`,
        this.parts.map((part) => part.id),
      )
    without.forEach(partOf)
    for (const [key, value] of Object.entries(picks)) {
      const [id = '', name = ''] = key.split('.')
      const { roles, isContainer } = partOf(id)
      if (name === 'name' && isContainer) continue
      const role =
        roles.find(({ role }) => role === name) ??
        refuse(
          `The part "${id}" has no role "${name}"`,
          roles.map(({ role }) => role),
        )
      if (role.value !== value)
        refuse(
          `"${value}" is no choice for ${key}`,
          role.options.map(({ value }) => value),
        )
    }
  }
}

export function fieldTitle(field: string): string {
  return (
    fromPointer(field)
      .map((step) => humanize(step.replace(/^m?_/, '')))
      .join(' › ') || 'The value itself'
  )
}
