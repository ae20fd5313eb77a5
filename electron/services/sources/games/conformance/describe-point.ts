import { parseDescription } from '#shared/bridge/description'
import { SchemaValidator } from '#shared/check/schema-validator'
import type { Point } from './point'

export const DESCRIBE_POINT: Point = {
  id: 'describe',
  title: 'describe gives a save schema or a catalog, each as a string that holds JSON',
  needs: 'describe',
  async test({ game }) {
    const { schema } = parseDescription(await game.describe())
    if (schema) new SchemaValidator(schema.value).validate({})
  },
}
