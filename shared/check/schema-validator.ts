import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv'
import addFormats from 'ajv-formats'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { messageOf, StudioError } from '../base/errors'
import { batchMatches, ProjectRegExp } from '../base/project-regexp'
import { ANY_DEPTH, pathOf, Pattern, rootMatch } from '../json/pattern'
import { toPointer } from '../json/pointer'
import { isObject, type JsonValue } from '../json/value'
import { LENIENT_FORMATS, schemaRegExp } from '../schema/dialects'

const SCHEMA_KEY = 'save'

/** Unknown fields are a warning of their own, and `if` only repeats what its branch reported. */
const NOT_FAULTS = new Set(['additionalProperties', 'unevaluatedProperties', 'if'])

/** Ajv wants `code` only to write a validator out as source, which we never do. */
const regExp = Object.assign((source: string) => schemaRegExp(source), { code: '' })

/** Ajv for one save schema, with each failed union reduced to the branch that was most likely meant. */
export class SchemaValidator {
  private readonly ajv: Ajv
  private readonly validateRoot: ValidateFunction
  private pointers: Map<unknown, string> | undefined

  constructor(private readonly schema: JsonValue) {
    this.ajv = createAjv(schema)
    try {
      this.ajv.addSchema(schema as object, SCHEMA_KEY)
      this.validateRoot = this.ajv.getSchema(SCHEMA_KEY) as ValidateFunction
    } catch (error) {
      throw new StudioError(
        'invalid-project',
        `The save schema is not a valid JSON Schema: ${messageOf(error)}.`,
      )
    }
  }

  validate(value: JsonValue): ErrorObject[] {
    return batchMatches(() => this.validateRoot(value))
      ? []
      : this.reduceUnions(this.validateRoot.errors ?? [])
  }

  /** Ajv lists the errors of every branch, then the union's own; so this reads from the end. */
  private reduceUnions(errors: readonly ErrorObject[]): ErrorObject[] {
    const reversed: ErrorObject[] = []
    for (let at = errors.length - 1; at >= 0; at--) {
      const error = errors[at] as ErrorObject
      if (error.keyword !== 'anyOf' && error.keyword !== 'oneOf') {
        if (!NOT_FAULTS.has(error.keyword)) reversed.push(error)
        continue
      }
      const branches = (error.schema as JsonValue[]).map((branch) => this.branchErrors(branch, error))
      for (
        let count = branches.flat().length;
        count > 0 && errors[at - 1]?.instancePath.startsWith(error.instancePath);
        count--
      )
        at--
      const chosen = error.params.passingSchemas
        ? [error]
        : likeliest(
            error,
            branches.map((branch) => this.reduceUnions(branch)),
          )
      for (const fault of [...chosen].reverse()) reversed.push(fault)
    }
    return reversed.reverse()
  }

  private branchErrors(branch: JsonValue, union: ErrorObject): ErrorObject[] {
    this.pointers ??= new Map(
      new Pattern(ANY_DEPTH, false)
        .select(rootMatch(this.schema))
        .map((match) => [match.value, toPointer(pathOf(match))]),
    )
    const pointer = this.pointers.get(branch) ?? ''
    const validate = this.ajv.getSchema(
      `${SCHEMA_KEY}#${pointer.split('/').map(encodeURIComponent).join('/')}`,
    )
    if (!validate || validate(union.data)) return []
    return (validate.errors ?? []).map((error) => ({
      ...error,
      instancePath: union.instancePath + error.instancePath,
    }))
  }
}

function likeliest(union: ErrorObject, branches: ErrorObject[][]): ErrorObject[] {
  const isChoice = ({ keyword }: ErrorObject): boolean => keyword === 'const' || keyword === 'enum'
  const own = (branch: ErrorObject[]): ErrorObject[] =>
    branch.filter((error) => error.instancePath === union.instancePath)
  const ofRightType = branches.filter((branch) => !own(branch).some(({ keyword }) => keyword === 'type'))
  if (ofRightType.length === 0) {
    const type = branches.flatMap(own).flatMap(({ params }) => (params.type ?? []) as string[])
    return [{ ...union, keyword: 'type', params: { type: [...new Set(type)] } }]
  }
  if (ofRightType.every((branch) => own(branch).some(isChoice))) {
    const choices = ofRightType.flatMap(own).filter(isChoice)
    const allowedValues = choices.flatMap(
      ({ params }) => (params.allowedValues ?? [params.allowedValue]) as JsonValue[],
    )
    return [{ ...union, keyword: 'enum', params: { allowedValues } }]
  }
  // A wrong constant usually means a tag that selects another branch.
  const distance = (branch: ErrorObject[]): number => branch.length + 1000 * branch.filter(isChoice).length
  return ofRightType.reduce((best, branch) => (distance(branch) < distance(best) ? branch : best))
}

function createAjv(schema: JsonValue): Ajv {
  const dialect = isObject(schema) ? String(schema.$schema) : ''
  const options: Options = {
    allErrors: true,
    verbose: true,
    strict: false,
    logger: false,
    messages: false,
    code: { optimize: false, regExp },
    // Compiling rejects a malformed keyword anyway, and the meta-schema would double the start-up time.
    meta: false,
    validateSchema: false,
    // Slower, so only where a field's name is also a property of every object.
    ownProperties: /"(constructor|toString|valueOf|hasOwnProperty|__proto__)"/.test(JSON.stringify(schema)),
  }
  const Dialect = dialect.includes('2020-12') ? Ajv2020 : dialect.includes('2019-09') ? Ajv2019 : Ajv
  const ajv = addFormats(new Dialect(options))
  // Some of the standard formats backtrack too, such as "url".
  for (const [name, format] of Object.entries({ ...ajv.formats, ...LENIENT_FORMATS })) {
    if (!(format instanceof RegExp)) continue
    const limited = new ProjectRegExp(format.source, format.flags)
    ajv.addFormat(name, (text: string) => limited.test(text))
  }
  return ajv
}
