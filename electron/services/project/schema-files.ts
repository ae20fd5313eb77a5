import { inFile, StudioError } from '#shared/base/errors'
import { assertNesting, parseJson } from '#shared/json/parse'
import { ANY_DEPTH, Pattern, rootMatch } from '#shared/json/pattern'
import { isObject, type JsonObject, type JsonValue } from '#shared/json/value'
import { modernize } from '#shared/schema/dialects'
import { SchemaReferences } from '#shared/schema/references'
import { posix } from 'node:path'

/** The key under which referred files stand in the bundled schema. */
const BUNDLED = '$files'

/** Reads the save schema with the project files that it refers to, as one schema whose `$ref`s are all local. */
export function readSchema(mainFile: string, read: (file: string) => string | undefined): JsonValue {
  const bundled: JsonObject = {}
  const prefixes = new Map([[posix.normalize(mainFile), '']])

  const load = (file: string, prefix: string): JsonValue => {
    const schema = parseSchemaFile(file, read(file))
    const local = new SchemaReferences(schema)
    for (const { value } of new Pattern(ANY_DEPTH, false).select(rootMatch(schema))) {
      if (!isObject(value) || typeof value.$ref !== 'string') continue
      const [address = '', fragment = ''] = value.$ref.split('#')
      if (!address) value.$ref = fragment && !fragment.startsWith('/') ? value.$ref : `#${prefix}${fragment}`
      else if (local.resolve(address) === undefined)
        value.$ref = `#${prefixOf(referredFile(file, address))}${fragment}`
    }
    // An id would make the rewritten references relative to the wrong root.
    if (prefix && isObject(schema)) delete schema.$id
    return schema
  }

  const prefixOf = (file: string): string => {
    let prefix = prefixes.get(file)
    if (prefix === undefined) {
      const key = `file${prefixes.size}`
      prefixes.set(file, (prefix = `/${BUNDLED}/${key}`))
      bundled[key] = load(file, prefix)
    }
    return prefix
  }

  const main = load(mainFile, '')
  return prefixes.size > 1 && isObject(main) ? { ...main, [BUNDLED]: bundled } : main
}

function parseSchemaFile(file: string, text: string | undefined): JsonValue {
  if (text === undefined)
    throw new StudioError('invalid-project', `The save schema ${file} does not exist.`, { file })
  return inFile(file, () => {
    const schema = parseJson(text)
    assertNesting(schema)
    if (!isObject(schema) && typeof schema !== 'boolean')
      throw new StudioError('invalid-project', 'A JSON Schema must be an object.')
    modernize(schema)
    return schema
  })
}

function referredFile(from: string, address: string): string {
  if (/^([a-z][a-z\d+.-]*:|\/)/i.test(address)) {
    throw new StudioError(
      'outside-project',
      `${from} refers to ${address}, outside the project. Copy that schema into the project.`,
      { file: from },
    )
  }
  return posix.join(posix.dirname(from), decodeURI(address))
}
