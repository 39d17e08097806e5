import { PHASE, type PhaseFile } from '@workbench/shared/phases'
import { Author, MEAN_FIX } from '../harness/author.ts'
import { inTurn, type Job, requireEqual, requireOnce, type Stage } from './job.ts'

async function check(stage: Stage, author: Author, colour: 'red' | 'green'): Promise<void> {
  const step = { name: `check ${colour}`, records: 'checks', looksFirst: true }
  const answer = colour === 'red' ? /^FAILED/ : /^PASSED/
  await stage.call(step, author.agent, ['recursive_check', { command: MEAN_FIX.command }], answer)
  author.hints[colour] = stage.value("SELECT record ->> 'log' FROM checks ORDER BY seq DESC")
  await inTurn(author.agent)
}

async function implement(stage: Stage, author: Author): Promise<void> {
  const { testFile, test, source, from, to } = MEAN_FIX
  await author.rewrite(author.root + testFile, () => test)
  await check(stage, author, 'red')
  await author.rewrite(author.root + source, (text) => text.replace(from, to))
  await check(stage, author, 'green')
  await author.write(PHASE.implementation)
}

function lock(stage: Stage, { agent }: Author, phase: PhaseFile): Promise<void> {
  const step = { name: `lock ${phase}`, records: `run_files WHERE path = '${phase}'` }
  return stage.call(step, agent, ['recursive_lock', { phase }], /^Locked|already locked/)
}

async function signOff(stage: Stage, { agent }: Author): Promise<void> {
  const step = { name: 'ask for the sign-off', records: "decisions WHERE kind = 'qa-signoff'" }
  await stage.call(step, agent, ['recursive_lock', {}], /^Asked the person/)
  await stage.requireToldOnce(agent, `(${await stage.decide('qa-signoff', 'approve')}): approve`)
}

/** A quick run, test first, through its sign-off. Every second one has a worktree. */
export const runsJob: Job = async (stage) => {
  const { dsh } = stage
  const repo = await stage.repo('calculator')
  const agent = await dsh.session(repo)
  const { title, requirement: request } = MEAN_FIX
  const start = { title, request, track: 'quick', worktree: stage.count('runs') % 2 === 1 }
  await stage.call({ name: 'start', records: 'runs' }, agent, ['recursive_init', start], /Run \S+, "/)
  await inTurn(agent)
  const author = new Author(dsh, repo, agent, await agent.call('recursive_status'))
  for (let { phase } = await author.detail(); phase; { phase } = await author.detail()) {
    await inTurn(agent)
    await (phase === PHASE.implementation ? implement(stage, author) : author.prepare(phase))
    if (phase === PHASE.qa) await signOff(stage, author)
    await lock(stage, author, phase)
  }
  const { state, decisions } = await author.detail()
  requireEqual(state, 'complete', 'The run')
  requireOnce(decisions.length, 'The person was asked')
}
