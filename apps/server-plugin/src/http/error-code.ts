import { type ErrorCode, WorkbenchError } from '@workbench/shared/errors'
import { HTTPException } from 'hono/http-exception'

/** hono throws its own exception for a body that it cannot parse. */
export function codeOf(thrown: unknown): ErrorCode {
  if (thrown instanceof WorkbenchError) return thrown.code
  return thrown instanceof HTTPException ? 'invalid' : 'internal'
}
