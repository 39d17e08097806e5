import { phrase } from '@workbench/shared/phrases'
import { figure, type Try, TRY_KINDS } from '@workbench/shared/research'
import { lessonsFor, proposeLesson } from '../learning/index.ts'
import { clip } from '../store/text.ts'
import type { Research } from './context.ts'
import { type RunRecord, triesOf, updateRun } from './records.ts'
import { gainText, titleOf, toTsv } from './report.ts'
import { runDetail } from './views.ts'

const LISTED_TRIES = 10
const LISTED_PATHS = 10

function originOf(run: RunRecord): { type: 'research'; id: string; label: string; path: string[] } {
  return { type: 'research', id: run.id, label: titleOf(run), path: ['research', run.id] }
}

/** What the Home knows that bears on a run's objective, for a proposer. */
export function lessonsForRun({ learning, ledger }: Research, run: RunRecord): string {
  const { sessionId, workspace, objective, evaluator } = run
  const changedPaths = triesOf(ledger, run.id).flatMap(({ files }) => files)
  return lessonsFor(learning, {
    sessionId,
    workspace,
    changedPaths,
    text: `${objective} ${evaluator.metric}`,
    givenTo: originOf(run),
  }).text
}

function section(title: string, tries: Try[], result: (attempt: Try) => string): string {
  const rows = tries.slice(-LISTED_TRIES).map((each) => `- ${clip(each.hypothesis, 160)} (${result(each)})`)
  return rows.length > 0 ? `${title}\n${rows.join('\n')}` : ''
}

/** Offers the Home what an ended run has shown, the ideas that failed included. */
export async function proposeFindings(research: Research, run: RunRecord): Promise<void> {
  const { id, sessionId, workspace, baseline, best, gain, evaluator } = run
  const detail = runDetail(research, id)
  const ideas = detail.tries.filter(
    ({ commit, n, state }) => n > 0 && commit && ['judged', 'failed'].includes(TRY_KINDS[state]),
  )
  if (ideas.length === 0) return
  const kept = ideas.filter(({ state }) => state === 'kept')
  const body = [
    `Goal: ${evaluator.direction} ${evaluator.metric}. ${gain ? `It went from ${figure(baseline!)} to ${figure(best!.value)}` : `Nothing improved on ${figure(baseline!)}`} in ${detail.spent.tries} tries.`,
    section('What worked:', kept, (each) => `a gain of ${gainText(each.gain!)}`),
    section(
      'What did not:',
      ideas.filter(({ state }) => state !== 'kept'),
      ({ state }) => state.replaceAll('-', ' '),
    ),
  ]
  const proposed = proposeLesson(research.learning, {
    sessionId,
    workspace,
    title: phrase('name.findings', { title: titleOf(run) }),
    body: body.filter(Boolean).join('\n\n'),
    tags: ['research'],
    paths: [
      ...new Set(ideas.filter(({ state }) => state !== 'forbidden').flatMap(({ files }) => files)),
    ].slice(0, LISTED_PATHS),
    evidence: [
      {
        type: 'check',
        label: phrase('name.measurements', { id }),
        hash: research.ledger.blobs.put(toTsv(detail)),
      },
    ],
    origin: originOf(run),
  })
  if (proposed.outcome !== 'proposed' || proposed.decision.id === run.proposal) return
  // A run that was resumed after a stop has proposed its findings before.
  const earlier = research.decisions.openIn(proposed.decision.scope).find((each) => each.id === run.proposal)
  if (earlier) research.decisions.close(earlier.id, phrase('closed.newerFindings'))
  updateRun(research, id, () => ({ proposal: proposed.decision.id }))
}
