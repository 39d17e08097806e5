import type { DecisionDetail } from '@workbench/shared/decisions'
import type { Asset } from '@workbench/shared/learning'
import type { Agent } from '../../harness/agent.ts'
import { madeUp } from '../../harness/grown-home/words.ts'
import { idIn } from '../../specs/learning/lessons.ts'
import type { Tour } from './tour.ts'

export const learning: Tour = {
  rounds: 6,
  cases({ dsh, filled, grown: { home, repo, lessonId } }, round) {
    const { shared } = filled.learning.homes
    const lesson = (n: number) => ({
      title: `Refunds of ${madeUp(-100 * round - n - 1, 4)}`,
      body: `The export needs ${madeUp(-100 * round - n - 50, 25)}`,
    })
    let [id, proposal] = ['', '']
    let agent: Agent
    return {
      'POST /api/learning/homes': (time) => time.route({ address: `role:bench-${round}` }),
      'POST /api/learning/home': (time) => time.route({ home, displayName: `My Home ${round}` }),
      'POST /api/learning/schedule': (time) => time.route({ home, schedule: null }),
      async 'POST /api/learning/assets'(time) {
        id = (await time.route<Asset>({ home, ...lesson(0), kind: 'insight', tags: [], workspace: null })).id
      },
      'POST /api/learning/asset': (time) => time.route({ home, id, revision: 1, ...lesson(1) }),
      'POST /api/learning/restore': (time) => time.route({ home, id, revision: 2, from: 1 }),

      async 'memory search'(time) {
        agent = await dsh.session(repo)
        await agent.say('Why is the export of refunds slow?')
        await time.tool(agent, { query: 'refunds export' })
      },
      'memory read': (time) => time.tool(agent, { id: lessonId }),
      'memory save': async (time) => idIn(await time.tool(agent, lesson(2))),
      'memory_change draft': async (time) => (id = idIn(await time.tool(agent, lesson(3)))),
      'memory_change revise': (time) => time.tool(agent, { id, revision: 1, ...lesson(4) }),
      'memory_change publish': (time) => time.tool(agent, { id, revision: 2 }),
      'memory_change feedback': (time) =>
        time.tool(agent, { id: lessonId, signal: 'confirmed', body: 'It held.' }),
      'memory_change retire': (time) => time.tool(agent, { id, revision: 3 }),
      async 'memory_change propose'(time) {
        proposal = /d-\w+/.exec(await time.tool(agent, { home: shared, ...lesson(5) }))![0]
      },
      'memory_frame list': (time) => time.tool(agent),
      'memory_frame open': (time) => time.tool(agent, { home: shared }),
      'memory_frame close': (time) => time.tool(agent, { home: shared }),
      async memory_worklog(time) {
        await time.tool(agent, { ...lesson(6), files: ['README.md'] })
        await agent.reply('It lacks an index.')
      },

      async 'POST /api/decisions/:id'(time) {
        const { hash } = await dsh.api<DecisionDetail>(`/decisions/${proposal}`)
        await time.route({ id: proposal, option: 'accept', seen: hash })
      },
      'POST /api/learning/frames': (time) => time.route({ session: agent.id, home: shared, open: true }),
      'POST /api/learning/reviews': (time) => time.route({ home }),
      'POST /api/learning/reviews/stop': (time) => time.route({ home }),
    }
  },
}
