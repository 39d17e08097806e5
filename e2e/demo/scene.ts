import type { Agent } from '../harness/agent.ts'
import type { Dsh } from '../harness/dsh.ts'
import type { ModelRequest } from '../harness/model-request.ts'

/** Plays a turn that begins with `request`. Gives undefined, having done nothing, if the turn is not for it. */
export type Cue = (agent: Agent, request: ModelRequest) => Promise<unknown> | undefined

/** Leaves one area with something to look at, and returns how to go on when the person acts there. */
export type Scene = (dsh: Dsh, folder: string) => Promise<Cue>

/** No words of the script may pass for a real model's. */
export const scripted = (text: string): string => `[Scripted model] ${text}`

export const UNCHANGED = scripted('A script cannot act on your note, so this comes back unchanged.')
