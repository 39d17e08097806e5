import { join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import { Author } from '../harness/author.ts'
import { Repo } from '../harness/repo.ts'
import { type Scene, scripted, UNCHANGED } from './scene.ts'

const SCENARIO = 'Call `mean([])` from `src/statistics.js`. Expected: 0. Seen: 0, in the new test.'

async function finish(author: Author): Promise<void> {
  const result = await author.lock()
  if (result.startsWith('Asked the person')) return
  const { state } = await author.detail()
  const outcome =
    state === 'complete'
      ? 'Your sign-off is locked in and the run is complete. Its evidence is under Workbench, Runs.'
      : `The run did not lock, and the script ends here.\n\n${result}`
  await author.agent.reply(scripted(outcome))
}

async function askAgain(author: Author): Promise<void> {
  await author.rewrite(author.path(PHASE.qa), (text) => text.replace(SCENARIO, `$& ${UNCHANGED}`))
  await finish(author)
}

/** A quick run, test first, that waits for its sign-off. */
export const runScene: Scene = async (dsh, folder) => {
  const author = await Author.start(dsh, new Repo('calculator', join(folder, 'calculator')))
  author.hints.answers = { 'QA Scenarios and Results': SCENARIO }
  await author.askSignOff()
  return (agent, { newText }) => {
    const answer = /^The person answered .*: ([\w-]+)\.$/m.exec(newText)?.[1]
    if (agent.id !== author.agent.id || !answer || !newText.includes('recursive_lock')) return undefined
    return answer === 'approve' ? finish(author) : askAgain(author)
  }
}
