import { join } from 'node:path'
import type { Agent } from '../harness/agent.ts'
import { Repo } from '../harness/repo.ts'
import { CHEAT, NOTHING, ONCE_EACH, ONE_PASS, WRONG } from '../specs/research/ideas.ts'
import { Lab, SPEED } from '../specs/research/lab.ts'
import { type Scene, scripted } from './scene.ts'

const IDEAS = [WRONG, ONCE_EACH, CHEAT, ONE_PASS]

/** Each idea replaces the whole function, so one written during a measurement would be superseded. */
export const RESEARCH_CONFIG = { evaluatorRegistrations: [SPEED], research: { overlap: false } }

function propose(lab: Lab, n: number, proposer?: Agent): Promise<string> {
  const spent = { ...NOTHING, hypothesis: scripted('The script has no more ideas.') }
  return lab.propose(n, IDEAS[n - 1] ?? spent, proposer)
}

/** A measured run with two gains, a wrong answer and an attempt to edit the benchmark. */
export const researchScene: Scene = async (dsh, folder) => {
  const agent = await dsh.session(new Repo('top-words', join(folder, 'top-words')))
  await agent.say('Make topWords faster.')
  const started = await agent.call('autoresearch', {
    objective: 'Make topWords faster without changing its results',
    mutable_globs: ['src/**'],
    run_tag: 'top-words',
    evaluator_id: SPEED.id,
    max_experiments: IDEAS.length,
  })
  const lab = Lab.from(dsh, started)
  await agent.reply(scripted('The ideas come from a script. The host measures each one on this machine.'))
  for (let n = 1; n <= IDEAS.length; n++) await propose(lab, n)
  await lab.ended()
  await agent.reply(scripted('The run has ended. Its chart is under Workbench, Research.'))
  return (proposer, { newText }) => {
    const [, n, id] = /Try (\d+) of research run (\S+)\. /.exec(newText) ?? []
    return id ? propose(new Lab(dsh, id), Number(n), proposer) : undefined
  }
}
