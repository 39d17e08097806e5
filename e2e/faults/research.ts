import { TRY_KINDS } from '@workbench/shared/research'
import type { Agent } from '../harness/agent.ts'
import { Lab, SIZE, sized, SOURCE } from '../specs/research/lab.ts'
import { type Job, requireEqual, requireOnce, type Stage } from './job.ts'

/** The size of the source in each try, and what must come of it. */
const TRIES = [
  { bytes: 90, state: 'kept' },
  { bytes: 95, state: 'no-gain' },
  { bytes: 80, state: 'kept' },
]

/** Resumes a run that a fault has stopped, as the person would. */
async function resume({ dsh }: Stage, lab: Lab): Promise<void> {
  if (['interrupted', 'blocked'].includes((await lab.detail()).state))
    await dsh.api(`/research/runs/${lab.id}`, { body: { action: 'resume' } })
}

/** From the proposer's report, through the commit and the measurement, to the verdict. */
function tryIdea(stage: Stage, lab: Lab, n: number, { bytes, state }: (typeof TRIES)[number]): Promise<void> {
  const { hypothesis, files } = sized(bytes)
  let proposer: Agent | undefined
  return stage.step({
    name: `try ${n}`,
    records: `research_tries WHERE run_id = '${lab.id}' AND record ->> 'state' = '${state}'`,
    async prepare() {
      const isCommitted = (await lab.detail()).tries[n]?.commit
      await resume(stage, lab)
      proposer = isCommitted ? undefined : await lab.proposer(n)
      await proposer?.call('read', { file_path: SOURCE })
      await proposer?.call('write', { file_path: SOURCE, content: files[SOURCE] })
    },
    async act() {
      proposer?.pending!.callTools([['autoresearch_report', { hypothesis }]])
      const isJudged = (attempt?: { state: keyof typeof TRY_KINDS }) =>
        attempt && TRY_KINDS[attempt.state] !== 'open'
      const run = await lab.until(
        `try ${n}`,
        ({ state: now, tries }) => now !== 'running' || Boolean(isJudged(tries[n])),
      )
      if (!isJudged(run.tries[n])) throw new Error(run.reason)
    },
    looksFirst: true,
  })
}

/** Three tries, whose winner the person takes onto a branch and then into a run. */
export const researchJob: Job = async (stage) => {
  const repo = await stage.repo('top-words')
  await stage.post({ name: 'start', records: 'research_runs', looksFirst: true }, '/research/runs', {
    workspace: repo.path,
    objective: 'Shrink it',
    mutable_globs: ['src/**'],
    evaluator_id: SIZE.id,
    max_experiments: TRIES.length,
  })
  const lab = new Lab(stage.dsh, stage.value('SELECT id FROM research_runs ORDER BY seq DESC'))
  for (const [index, idea] of TRIES.entries()) await tryIdea(stage, lab, index + 1, idea)
  await resume(stage, lab)
  const { tries, best } = await lab.ended()
  requireEqual(
    tries.slice(1).map(({ value, state }) => ({ bytes: value, state })),
    TRIES,
    'The tries',
  )
  requireOnce(
    stage.count(`decisions WHERE scope = 'research:${lab.id}' AND status != 'withdrawn'`),
    'The person was asked',
  )

  await stage.decide('research-outcome', 'take')
  const branch = `autoresearch/${lab.id}`
  requireEqual(
    repo.git('log', '--format=%H', `main..${branch}`).split('\n'),
    [best!.commit, tries[1]!.commit],
    branch,
  )
  requireEqual(repo.git('worktree', 'list').split('\n').slice(1), [], 'Worktrees')
  requireEqual(repo.git('status', '--short'), '', "The person's checkout")
  await stage.becomeRun('research', lab.id, repo)
}
