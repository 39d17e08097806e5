import { zValidator } from '@hono/zod-validator'
import { WorkbenchError } from '@workbench/shared/errors'
import type { z } from 'zod'
import type { Person } from '../core/actor.ts'
import { describeIssues } from '../core/store/json-file.ts'

export interface Env {
  Variables: { person: Person }
}

/** Checks a request's query or JSON body. A fault is thrown, so that a route's type holds only its success. */
export function valid<Target extends 'query' | 'json', Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) {
  return zValidator(target, schema, (result) => {
    if (!result.success) throw new WorkbenchError('invalid', describeIssues(result.error))
  })
}
