/** Each error code with the HTTP status that a route answers it with. */
export const ERROR_STATUS = {
  invalid: 400,
  unpaired: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  refused: 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
} as const

export type ErrorCode = keyof typeof ERROR_STATUS

export interface ErrorBody {
  error: { code: ErrorCode; message: string }
}

/** A failure that its reader can act on: the message names the cause and the fix. */
export class WorkbenchError extends Error {
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string) {
    super(message)
    this.code = code
  }
}

export function refuse(message: string): never {
  throw new WorkbenchError('refused', message)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
