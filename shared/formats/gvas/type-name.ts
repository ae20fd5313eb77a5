/** A property's type as a tree. As text it has Unreal's own notation: `MapProperty(NameProperty,IntProperty)`. */
export interface TypeName {
  name: string
  parameters: TypeName[]
}

/** Stands for the name of a struct or an enum, where a tag from before Unreal 5.4 does not give it. */
export const UNNAMED = '?'

export function typeName(name: string, ...parameters: (TypeName | string)[]): TypeName {
  return { name, parameters: parameters.map((each) => (typeof each === 'string' ? typeName(each) : each)) }
}

export function typeText({ name, parameters }: TypeName): string {
  return parameters.length === 0 ? name : `${name}(${parameters.map(typeText).join(',')})`
}

export function parseTypeName(text: string): TypeName {
  const root = typeName('')
  const open = [root]
  for (const [token] of text.matchAll(/[()]|[^(),]+/g)) {
    const parent = open.at(-1) ?? root
    if (token === '(') open.push(parent.parameters.at(-1) ?? parent)
    else if (token === ')') open.pop()
    else parent.parameters.push(typeName(token))
  }
  return root.parameters[0] ?? root
}

/** "Float", "Vector" or "Int Array". */
export function typeWords({ name, parameters }: TypeName): string {
  const own = name.replace(/Property$/, '')
  if (['Array', 'Set', 'Map', 'Optional'].includes(own)) return [...parameters.map(typeWords), own].join(' ')
  const named = parameters[0]?.name
  return named === undefined || named === 'None' ? own : named
}
