import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { PHASE } from '@workbench/shared/phases'
import { LEDGER_FILE, workbenchHome } from '../../../apps/server-plugin/src/core/store/home.ts'
import type { Dsh } from '../../harness/dsh.ts'
import { until } from '../../harness/until.ts'
import type { Case, Tour } from './tour.ts'

const DAY_MS = 86_400_000
const COMMON = 'refunds export'
/** A word that few records hold. */
const RARE = 'word9zzx'
const CHINESE = '退款'

const get =
  (input: Record<string, unknown> = {}): Case =>
  (time) =>
    time.route(input)

/** The first search sets off the indexing, which would work beside the next cases. It takes the tries last. */
async function indexed({ env }: Dsh): Promise<void> {
  using db = new DatabaseSync(join(workbenchHome(env), LEDGER_FILE), { readOnly: true, timeout: 10_000 })
  const left = (): number => db.prepare('SELECT count(*) AS n FROM unsearched').get()!.n as number
  const lacksTries = db.prepare("SELECT 1 FROM unsearched WHERE kind = 'try'")
  for (let before = left(); lacksTries.get(); before = left())
    await until('the search index to advance', () => left() < before || undefined)
}

export const reads: Tour = {
  rounds: 8,
  cases({ dsh, filled, grown }) {
    const { home, lessonId, worklogId, members } = grown
    const workspace = grown.repo.path
    const [complete, open] = [grown.completeRunId, grown.openRunId].map((runId) => ({ workspace, runId }))
    const session = filled.learning.agent.id
    const member = members[1]
    return {
      'GET /assets/*': (time) => time.response(() => dsh.fetch('/assets/screenshot.js')),
      'GET /api/status': get(),
      'GET /api/events': get(),
      'GET /api/workspaces': get(),
      'GET /api/pairing': get(),
      'GET /api/allowances': get(),
      'GET /api/health': get(),
      'GET /api/overview': get({ since: new Date(Date.now() - DAY_MS).toISOString() }),
      async 'GET /api/search, common words'(time) {
        await time.route({ q: COMMON })
        await indexed(dsh)
      },
      'GET /api/search, a rare word': get({ q: RARE }),
      'GET /api/search, Chinese': get({ q: CHINESE }),
      'GET /api/search, one letter': get({ q: 'r' }),
      'GET /api/search, one letter that no record has': get({ q: '§' }),
      'GET /api/new-decisions': get({ after: 0 }),
      'GET /api/decisions, open': get(),
      'GET /api/decisions, past': get({ status: 'past' }),
      "GET /api/decisions, a Home's": get({ scope: `home:${home}` }),
      "GET /api/decisions, a Home's past": get({ scope: `home:${home}`, status: 'past' }),
      'GET /api/decisions/:id, open': get({ id: grown.openDecisionId }),
      'GET /api/decisions/:id, past': get({ id: grown.pastDecisionId }),
      'GET /api/frozen/:hash': get({
        hash: filled.decisions.past.find(({ answer }) => answer)?.answer!.seen,
      }),
      'GET /api/flows/links': get({ path: ['runs', workspace, grown.completeRunId] }),

      'GET /api/learning/homes': get(),
      'GET /api/learning/home': get({ home }),
      'GET /api/learning/session': get({ session }),
      'GET /api/learning/frames': get({ session }),
      'GET /api/learning/transcript': get({ session }),
      'GET /api/learning/assets': get({ home }),
      'GET /api/learning/assets, of a kind': get({ home, kind: 'method', status: 'active' }),
      'GET /api/learning/assets, a search': get({ home, query: COMMON }),
      'GET /api/learning/asset': get({ home, id: lessonId }),
      'GET /api/learning/revision': get({ home, id: lessonId, revision: 1 }),
      'GET /api/learning/recall': get({ home, workspace, task: `Fix the ${COMMON}` }),
      'GET /api/learning/worklogs': get({ home }),
      'GET /api/learning/worklogs, a search': get({ home, query: COMMON }),
      'GET /api/learning/worklog': get({ home, id: worklogId }),

      'GET /api/runs': get({ workspace }),
      'GET /api/runs, a search': get({ workspace, q: 'the' }),
      'GET /api/run, complete': get(complete),
      'GET /api/run, in progress': get(open),
      'GET /api/run/file': get({ ...complete, file: PHASE.requirements }),
      'GET /api/run/diff, complete': get(complete),
      'GET /api/run/diff, in progress': get(open),
      'GET /api/run/export': get(complete),
      'GET /api/run/guard-events': get(filled.runs.waiting.ref),
      'GET /api/run/round-changes': get({
        ...filled.runs.complete.ref,
        phase: PHASE.review,
        role: 'code-reviewer',
        round: 2,
      }),
      'GET /api/workspace-settings': get({ workspace }),

      'GET /api/team/overview': get(),
      'GET /api/team/wake-policy': get({ home: member }),
      'GET /api/team/spending': get({ scope: member }),
      'GET /api/team/threads': get(),
      "GET /api/team/threads, the person's": get({ party: 'user' }),
      'GET /api/team/threads, a search': get({ q: COMMON }),
      'GET /api/team/threads/:id': get({ id: grown.threadId }),
      'GET /api/team/work': get(),
      'GET /api/team/work, completed': get({ status: 'completed' }),
      'GET /api/team/work/:id': get({ id: grown.workId }),
      'GET /api/team/projects': get(),
      'GET /api/team/projects/:id': get({ id: grown.projectId }),
      'GET /api/team/sessions': get(),
      'GET /api/team/sessions/:id': get({ id: 'session-past-project-0' }),

      'GET /api/polish': get(),
      'GET /api/polish/options': get({ workspace }),
      'GET /api/polish/agents/:agentId': get({ agentId: filled.polish.agent.id }),
      'GET /api/polish/:id, the long one': get({ id: grown.polishId }),
      'GET /api/polish/:id/log': get({ id: filled.polish.ended }),
      'GET /api/polish/:id/units/:number': get({ id: grown.polishId, number: 1 }),

      'GET /api/research/evaluators': get({ workspace }),
      'GET /api/research/runs': get(),
      'GET /api/research/runs/:id, the long one': get({ id: grown.researchId }),
      'GET /api/research/runs/:id/tsv, the long one': get({ id: grown.researchId }),
      'GET /api/research/runs/:id/tries/:n': get({ id: grown.researchId, n: 3 }),
    }
  },
}
