import type { Agent } from '../../harness/agent.ts'
import { Repo } from '../../harness/repo.ts'
import { decide } from '../../specs/learning/lessons.ts'
import { Lab, SOURCE } from '../../specs/research/lab.ts'
import type { Tour } from './tour.ts'

const REQUEST = { objective: 'Shrink the source', mutable_globs: ['src/**'] }

export const research: Tour = {
  rounds: 3,
  cases({ dsh, grown }) {
    let repo: Repo
    let agent: Agent
    let lab: Lab
    return {
      async 'autoresearch, listing evaluators'(time) {
        agent = await dsh.session(grown.repo)
        await agent.say('How did the research go?')
        await time.tool(agent, REQUEST)
      },
      async 'autoresearch_control status, the long one'(time) {
        await time.tool(agent, { run_id: grown.researchId })
        await agent.reply('It went well.')
      },
      async autoresearch_evaluator(time) {
        repo = new Repo('top-words')
        repo.write('size.sh', `echo "METRIC bytes=$(wc -c < ${SOURCE})"\n`)
        repo.commit('Measure the size')
        agent = await dsh.session(repo)
        await agent.say('Shrink the source.')
        await agent.call('autoresearch', REQUEST)
        const draft = {
          id: 'size',
          command: 'sh size.sh',
          metric: 'bytes',
          direction: 'minimize',
          files: ['size.sh'],
        }
        await decide(dsh, /d-\w+/.exec(await time.tool(agent, draft))![0], 'approve')
      },
      async 'autoresearch, starting'(time) {
        lab = Lab.from(dsh, await time.tool(agent, { ...REQUEST, evaluator_id: 'size' }))
        await lab.proposer(1)
      },
      'autoresearch_control steer': (time) => time.tool(agent, { note: 'Keep the export.' }),
      'autoresearch_control pause': (time) => time.tool(agent),
      'autoresearch_control cancel': (time) => time.tool(agent),
      async 'POST /api/research/runs'(time) {
        const { id } = await time.route<{ id: string }>({
          workspace: repo.path,
          ...REQUEST,
          evaluator_id: 'size',
        })
        await (lab = new Lab(dsh, id)).proposer(1)
      },
      'POST /api/research/runs/:id': (time) => time.route({ id: lab.id, action: 'cancel' }),
      'POST /api/research/setup': (time) => time.route({ workspace: repo.path, ...REQUEST }),
    }
  },
}
