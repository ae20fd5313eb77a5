import type { JsonScalar } from '../../json/value'
import { numberKeyword } from '../../schema/defaults'
import type { Shape } from '../../schema/shape'

const BY_FORMAT: Record<string, string> = {
  email: 'player@example.invalid',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  hostname: 'example.invalid',
  uri: 'https://example.invalid/',
}

/** A neutral value, or one just as impersonal that has the format, length or size that the schema asks for. */
export function fitSchema(neutral: JsonScalar, shape: Shape): JsonScalar {
  if (typeof neutral === 'number') {
    const above = (numberKeyword(shape, 'exclusiveMinimum') ?? -Infinity) + 1
    return Math.max(neutral, above, numberKeyword(shape, 'minimum') ?? -Infinity)
  }
  if (typeof neutral !== 'string') return neutral
  const text = neutral || (BY_FORMAT[String(shape.keyword('format'))] ?? '')
  return text.padEnd(numberKeyword(shape, 'minLength') ?? 0, 'x').slice(0, numberKeyword(shape, 'maxLength'))
}
