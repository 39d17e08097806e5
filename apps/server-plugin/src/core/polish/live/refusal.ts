/** A refusal in the form that `live/1` gives it: a status, and a body with a `reason`. */
export class LiveRefusal extends Error {
  readonly status: number
  readonly body: Record<string, unknown>

  constructor(status: number, reason: string, details: Record<string, unknown> = {}) {
    super(reason)
    this.status = status
    this.body = { reason, ...details }
  }
}
