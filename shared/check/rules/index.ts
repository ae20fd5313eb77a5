import type { Problem } from '../../findings/finding'
import type { GameRule, RuleOf } from '../../formats/project/rules'
import { pathOf } from '../../json/pattern'
import type { Payload } from '../../payload/payload'
import { catalog } from './catalog'
import { disjoint } from './disjoint'
import type { Fault } from './fault'
import { forbid } from './forbid'
import { grid } from './grid'
import { limit } from './limit'
import { notEmpty } from './not-empty'
import { objectReferences } from './object-references'
import { placedOnce } from './placed-once'
import { reference } from './reference'
import { slot } from './slot'
import { unique } from './unique'

type Check<Type extends GameRule['type']> = (payload: Payload, rule: RuleOf<Type>) => Fault[]

const CHECKS: { [Type in GameRule['type']]: Check<Type> } = {
  unique,
  reference,
  objectReferences,
  catalog,
  placedOnce,
  grid,
  slot,
  limit,
  disjoint,
  notEmpty,
  forbid,
}

function faultsOf<Type extends GameRule['type']>(payload: Payload, type: Type, rule: RuleOf<Type>): Fault[] {
  return CHECKS[type](payload, rule)
}

export function ruleProblems(payload: Payload): Problem[] {
  return payload.game.settings.rules.flatMap((rule) =>
    faultsOf(payload, rule.type, rule).map(({ code, at, message, fix }) => ({
      code: rule.code ?? code,
      severity: rule.severity ?? 'error',
      path: pathOf(at),
      message: rule.hint ? `${message} ${rule.hint}` : message,
      fix,
    })),
  )
}
