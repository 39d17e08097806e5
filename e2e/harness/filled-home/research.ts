import { expect } from '@playwright/test'
import { Lab, SOURCE } from '../../specs/research/lab.ts'
import type { Dsh } from '../dsh.ts'
import { Repo } from '../repo.ts'
import { Shop } from '../team.ts'
import type { Text } from './part.ts'

/** An ended run with a kept try, a worse one and one that left its files, and a second evaluator to approve. */
export async function fillResearch(dsh: Dsh, text: Text): Promise<Lab> {
  const repo = new Repo('top-words')
  repo.write('note.txt', `${text('A line that the evaluator prints')}\n`)
  repo.write('size.sh', `cat note.txt\necho "METRIC bytes=$(wc -c < ${SOURCE})"\n`)
  repo.commit('Measure the size')
  const agent = await dsh.session(repo)
  await agent.say(text('Shrink the source.'))
  const request = { objective: text('Shrink the source'), mutable_globs: ['src/**'] }
  await agent.call('autoresearch', request)
  const draft = async (id: string): Promise<void> => {
    const fields = { command: 'sh size.sh', metric: 'bytes', direction: 'minimize' }
    const result = await agent.call('autoresearch_evaluator', {
      id,
      ...fields,
      files: ['size.sh', 'note.txt'],
    })
    expect(result).toContain('waits in Review')
  }
  await draft('size')
  await new Shop(dsh).answer('evaluator', 'approve')

  const limits = { max_experiments: 3, constraints: [text('Keep the export.')] }
  const start = { ...request, ...limits, evaluator_id: 'size', run_tag: text('shrink') }
  const lab = Lab.from(dsh, await agent.call('autoresearch', start))
  await agent.reply(text('It has started.'))
  await dsh.api(`/research/runs/${lab.id}`, {
    body: { action: 'steer', note: text('Leave the comment in.') },
  })
  const comment = `// ${text('Short')}\n`
  await lab.propose(1, { hypothesis: text('Drop the body'), files: { [SOURCE]: comment } })
  await lab.propose(2, { hypothesis: text('Say it twice'), files: { [SOURCE]: comment.repeat(2) } })
  await lab.propose(3, { hypothesis: text('Make the evaluator leaner'), files: { 'size.sh': comment } })
  await lab.ended()
  await draft('size-again')
  return lab
}
