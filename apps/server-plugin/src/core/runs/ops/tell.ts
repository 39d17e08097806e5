import { WorkbenchError } from '@workbench/shared/errors'
import type { Feedback } from '@workbench/shared/inputs'
import type { RunComment } from '@workbench/shared/runs'
import { type Actor, nameOf, requirePerson } from '../../actor.ts'
import { renderFeedback } from '../../decisions/feedback.ts'
import type { Runs } from '../context.ts'
import type { Run } from '../registry.ts'
import { nextAction } from '../state/next-action.ts'
import { withRun, type Work } from '../work.ts'

/** Wakes the run's agent, if it has one, with what the person did and what comes next. */
export function tellAgent(runs: Runs, work: Work, news: string): void {
  if (work.run.sessionId)
    runs.wakeups.send(work.run.sessionId, `Run ${work.run.id}. ${news}\nNext: ${nextAction(work).text}`)
}

export function commentsOf(runs: Runs, run: Run): RunComment[] {
  return runs.ledger
    .all<{ id: number; record: string }>(
      'SELECT id, record FROM run_comments WHERE run = ? ORDER BY id',
      run.key,
    )
    .map(({ id, record }) => ({ id, ...(JSON.parse(record) as Omit<RunComment, 'id'>) }))
}

/** Keeps the person's comments on a run's drafts or diff, and gives them to its agent. A run with none gets one. */
export function commentOnRun(runs: Runs, actor: Actor, run: Run, feedback: Feedback): Promise<void> {
  requirePerson(actor, 'comment on a run')
  if (!feedback.note && feedback.comments.length === 0)
    throw new WorkbenchError('invalid', 'Write a note or a comment first.')
  return withRun(runs, actor, run, async (work) => {
    const sessionId =
      work.run.sessionId ??
      (await runs.host.agents.create({ workspace: run.workspace, title: work.meta.title }))
    const stamp = { by: nameOf(actor), at: runs.host.now().toISOString() }
    runs.ledger.change(['runs'], () => {
      runs.ledger.run('UPDATE runs SET session_id = ? WHERE key = ?', sessionId, work.run.key)
      for (const comment of feedback.comments) {
        runs.ledger.run(
          'INSERT INTO run_comments (run, record) VALUES (?, ?)',
          work.run.key,
          JSON.stringify({ ...comment, ...stamp }),
        )
      }
      runs.wakeups.send(
        sessionId,
        `The person commented on run ${run.id}.\n${renderFeedback(feedback)}\nAct on this, then call recursive_status.`,
      )
    })
  })
}
