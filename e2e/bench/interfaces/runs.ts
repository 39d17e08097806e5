import { PHASE } from '@workbench/shared/phases'
import { Author, type Fix } from '../../harness/author.ts'
import type { Repo } from '../../harness/repo.ts'
import type { Stage } from './stage.ts'
import type { Stopwatch } from './stopwatch.ts'
import type { Tour } from './tour.ts'

/** Commits a fault of its own for each run, since all work in the repository that holds the grown runs. */
function faultIn(repo: Repo, name: string): Fix {
  const [source, testFile] = [`src/${name}.js`, `test/${name}.test.js`]
  repo.write(source, 'export const value = 0\n')
  repo.commit(`Add ${name}`)
  return {
    title: `Make ${name} 1`,
    requirement: `The value of ${name} is 1.`,
    source,
    from: '= 0',
    to: '= 1',
    testFile,
    test: `import { value } from '../${source}'\nif (value !== 1) throw new Error('It is not 1.')\n`,
    command: `node ${testFile}`,
  }
}

async function timedStart({ dsh, grown: { repo } }: Stage, time: Stopwatch, name: string): Promise<Author> {
  const fix = faultIn(repo, name)
  const agent = await dsh.session(repo)
  await agent.say(`${fix.title}. Use a run.`)
  const status = await time.tool(agent, { title: fix.title, request: fix.requirement, track: 'quick' })
  return new Author(dsh, repo, agent, status, fix)
}

export const runTools: Tour = {
  rounds: 3,
  cases(stage, round) {
    const { dsh } = stage
    let author: Author
    const approve = async (): Promise<void> => {
      const reviewer = await dsh.nextSession(({ text }) => text.includes(`Review of run ${author.id}`))
      await reviewer.call('review_verdict', { verdict: 'APPROVE', summary: 'It is clear.' })
    }
    return {
      recursive_init: async (time) => (author = await timedStart(stage, time, `tools-${round}`)),
      recursive_status: (time) => time.tool(author.agent),
      'recursive_phase show': (time) => time.tool(author.agent),
      'recursive_scratch write': (time) => time.tool(author.agent, { content: 'A note.\n' }),
      'recursive_scratch append': (time) => time.tool(author.agent, { content: 'Another.\n' }),
      'recursive_scratch read': (time) => time.tool(author.agent),
      "write, DSH's own with the guard": (time) =>
        time.tool(author.agent, { file_path: author.path('scratch/plan.md'), content: 'A plan.\n' }),
      "bash, DSH's own with the guard": (time) =>
        time.tool(author.agent, { command: 'true', description: 'Do nothing' }),
      async recursive_lint(time) {
        await author.write(PHASE.requirements)
        await time.tool(author.agent)
      },
      recursive_preview: (time) => time.tool(author.agent),
      recursive_review: (time) => Promise.all([time.tool(author.agent), approve()]),
      recursive_audit_team: (time) =>
        Promise.all([time.tool(author.agent, { roles: ['tester'] }), approve()]),
      recursive_lock: (time) => time.tool(author.agent),
      recursive_check: (time) => time.tool(author.agent, { command: 'true' }),
      recursive_closeout: (time) => time.tool(author.agent),
      'recursive_phase addendum': (time) =>
        time.tool(author.agent, { phase: '00', reason: 'R1 lacks a case.' }),
      'recursive_phase reopen': (time) => time.tool(author.agent, { phase: '00', reason: 'R1 is wrong.' }),
      'recursive_phase track': (time) => time.tool(author.agent, { track: 'feature' }),
      recursive_ask: (time) => time.tool(author.agent, { gate: 'tdd-mode', reason: 'Nothing changes.' }),
    }
  },
}

export const runRoutes: Tour = {
  rounds: 3,
  cases({ dsh, filled, grown: { repo } }, round) {
    const workspace = repo.path
    let ref = {}
    return {
      async 'POST /api/runs'(time) {
        const input = { workspace, title: `Routes ${round}`, request: 'Be timed.', track: 'quick' }
        const { runId, sessionId } = await time.route<{ runId: string; sessionId: string }>(input)
        ref = { workspace, runId }
        await dsh.nextSession((request) => request.sessionId === sessionId)
      },
      'POST /api/run/comments': (time) => time.route({ ...ref, note: 'Keep it short.' }),
      'POST /api/run/cancel': (time) => time.route(ref),
      'POST /api/run/update': (time) => time.route({ ...ref, abandoned: true }),
      'POST /api/run/recheck': (time) => time.route(filled.runs.waiting.ref),
      'POST /api/run/reopen': (time) =>
        time.route({
          workspace,
          runId: `${30 + round}-`,
          file: PHASE.tests,
          reason: 'A test is missing.',
        }),
      'POST /api/workspace-settings': async (time) =>
        time.route({
          ...(await dsh.api<object>(`/workspace-settings?${new URLSearchParams({ workspace })}`)),
          workspace,
        }),
    }
  },
}

/** Whole runs, which take too long to make often. */
export const longRuns: Tour = {
  rounds: 1,
  cases({ dsh, grown: { repo } }, round) {
    let author: Author
    return {
      async 'recursive_worktree create'(time) {
        const fix = faultIn(repo, `worktree-${round}`)
        const { agent } = await Author.start(dsh, repo, { fix })
        author = new Author(dsh, repo, agent, await time.tool(agent), fix)
      },
      'recursive_worktree status': (time) => time.tool(author.agent),
      async 'recursive_worktree promote'(time) {
        await author.advanceTo()
        await time.tool(author.agent)
        await author.agent.reply('Done.')
      },
      async 'POST /api/run/promote'(time) {
        const fix = faultIn(repo, `merge-${round}`)
        const { agent } = await Author.start(dsh, repo, { fix })
        const merged = new Author(
          dsh,
          repo,
          agent,
          await agent.call('recursive_worktree', { action: 'create' }),
          fix,
        )
        await merged.advanceTo()
        await agent.reply('Done.')
        await time.route({ workspace: repo.path, runId: merged.id })
      },
      async 'recursive_phase skip'(time) {
        const audit = await Author.start(dsh, repo, { track: 'audit', fix: faultIn(repo, `audit-${round}`) })
        await audit.advanceTo(PHASE.review)
        await time.tool(audit.agent, { reason: 'It is one line.' })
      },
    }
  },
}
