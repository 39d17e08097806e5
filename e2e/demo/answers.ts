import { Agent } from '../harness/agent.ts'
import type { Dsh } from '../harness/dsh.ts'
import type { ModelRequest } from '../harness/model-request.ts'
import { type Cue, scripted } from './scene.ts'

const NO_MODEL = scripted(
  'This demo has no real model, only a script, so it cannot answer this. The tools, checks and records are real: open Workbench in the sidebar to see them. For a real model, run `npx -y pnpm@12 start` and give DSH your key.',
)

async function play(agent: Agent, request: ModelRequest, cues: Cue[]): Promise<unknown> {
  for (const cue of cues) {
    const turn = cue(agent, request)
    if (turn) return turn
  }
  const isDecision = /^The person answered "/m.test(request.newText)
  return request.reply(isDecision ? scripted('Your answer is recorded.') : NO_MODEL)
}

/** Answers every model request for as long as DSH runs: by a cue if one fits, else by saying what it is. */
export async function answerAll(dsh: Dsh, cues: Cue[]): Promise<void> {
  const playing = new Set<string | undefined>()
  while (!dsh.web.hasEnded) {
    const request = dsh.model.pending(({ sessionId }) => !playing.has(sessionId))
    if (!request) await dsh.model.activity()
    // A call outside a session expects data. As an error, the notice is shown where the data would be.
    else if (!request.sessionId) request.fail(400, NO_MODEL)
    else {
      const { sessionId } = request
      playing.add(sessionId)
      void play(new Agent(dsh.model, dsh.rpc, sessionId), request, cues)
        .catch((error: Error) => {
          if (dsh.web.hasEnded) return
          console.error(`The script lost its place: ${error.message}`)
          if (request.isPending) request.reply(NO_MODEL)
        })
        .finally(() => playing.delete(sessionId))
    }
  }
}
