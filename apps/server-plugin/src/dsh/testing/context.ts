import { Context } from '@deepseek-ai/cordis'

/** A real context with stand-ins for DSH's services. */
export function contextWith(services: Record<string, unknown>): Context {
  const ctx = new Context()
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  return ctx
}
