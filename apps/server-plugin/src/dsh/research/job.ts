import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-jobs'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { ResearchState } from '@workbench/shared/research'
import { controlResearch, interrupt } from '../../core/research/control.ts'
import { statusText } from '../../core/research/report.ts'
import { runDetail } from '../../core/research/views.ts'
import { need } from '../services.ts'
import type { Call } from '../tool.ts'

/** The reasons with which DSH cancels a job as it shuts down, which must not end the run for good. */
const TEARDOWN = /^(owner|jobs service) disposed$/

const JOB_STATUS: Partial<Record<ResearchState, 'killed' | 'failed'>> = {
  cancelled: 'killed',
  interrupted: 'killed',
  'baseline-blocked': 'failed',
  blocked: 'failed',
  'round-failed': 'failed',
}

declare module '@deepseek-ai/dsh-jobs' {
  interface JobKindMap {
    autoresearch: 'autoresearch'
  }
}

const jobIds = new WeakMap<object, string>()

function cancel({ workbench, agent }: Call, id: string): void {
  // The run's record says how it ended, whatever happens to this request.
  controlResearch(workbench.research, agent, id, { action: 'cancel' }).catch(() => undefined)
}

/** Waits for a run in this tool call. The person's Stop cancels the run; a shutdown or a hook only interrupts it. */
export async function waitFor(call: Call, id: string): Promise<void> {
  const stop = (): void =>
    (call.signal?.reason as { kind?: string } | undefined)?.kind === 'user'
      ? cancel(call, id)
      : void interrupt(call.workbench.research, [id])
  if (call.signal?.aborted) stop()
  call.signal?.addEventListener('abort', stop)
  await call.workbench.research.live.get(id)?.done
  call.signal?.removeEventListener('abort', stop)
}

/** Shows a live run as a job of the calling session, once, and returns the job's id. */
export function asJob(ctx: Context, call: Call, id: string): string | undefined {
  const { research } = call.workbench
  const live = research.live.get(id)
  if (!live || jobIds.has(live)) return live && jobIds.get(live)
  const jobs = need(ctx, 'jobs')
  const sessionId = call.agent.sessionId as SessionId
  const jobId = jobs.start({
    kind: 'autoresearch',
    label: `Research run ${id}`,
    // The releases that replace `onJobDone` with events name an owner by its session.
    owner: 'onJobDone' in jobs ? ctx.agents.get(sessionId) : (sessionId as never),
    run: () => ({
      cancel: (reason) => (TEARDOWN.test(reason ?? '') ? void interrupt(research, [id]) : cancel(call, id)),
      done: live.done.then(() => {
        const run = runDetail(research, id)
        const text = statusText(run)
        // DSH 0.1.0 reads `output`, and 0.2 `result`.
        return { status: JOB_STATUS[run.state] ?? 'completed', detail: run.state, output: text, result: text }
      }),
    }),
  })
  jobIds.set(live, jobId)
  return jobId
}
