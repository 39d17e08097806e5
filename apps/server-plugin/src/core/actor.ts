import { WorkbenchError } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'

/** A paired browser, or a script that holds a token which a paired browser minted. */
export interface Person {
  kind: 'person' | 'script'
  id: string
  name: string
}

/** A DSH session. Slash commands act as this too, since an agent can send them. */
export interface Agent {
  kind: 'agent'
  sessionId: string
  /** The session's working directory, with links resolved. */
  workspace: string
}

/** The command line, which any local program can run. */
interface Local {
  kind: 'local'
}

export type Actor = Person | Agent | Local

export function isPerson(actor: Actor): actor is Person {
  return actor.kind === 'person' || actor.kind === 'script'
}

export function requirePerson(actor: Actor, action: string): asserts actor is Person {
  if (!isPerson(actor)) {
    throw new WorkbenchError('forbidden', `Only the person can ${action}, in the workbench panel.`)
  }
}

/** The name under which an actor appears in records. */
export function nameOf(actor: Actor): string {
  if (actor.kind === 'agent') return `agent ${actor.sessionId}`
  return actor.kind === 'local' ? phrase('name.commandLine') : `${actor.kind} (${actor.name})`
}
