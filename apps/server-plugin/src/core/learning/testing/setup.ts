import { join } from 'node:path'
import type { Asset } from '@workbench/shared/learning'
import type { Agent } from '../../actor.ts'
import { PERSON, tempDir, tempRepo, testWorkbench } from '../../testing/setup.ts'
import { type Act, remember } from '../agent-writing.ts'
import { getHome } from '../homes/homes.ts'

export const TOKEN = `ghp_${'aB3dE5gH7jK9'.repeat(3)}`

/** A workbench, its default Home, and a session in a repository. */
export function learningRig(now?: () => Date) {
  const workbench = testWorkbench(join(tempDir(), 'data'), now)
  const { learning, decisions } = workbench
  const repo = tempRepo()
  const agent: Agent = { kind: 'agent', sessionId: 'one', workspace: repo.root }
  let calls = 0
  const act = (by = agent): Act => ({
    agent: by,
    cause: `call ${calls++}`,
    evidence: { type: 'session', label: 'A talk', excerpt: 'person: private words', sessionId: by.sessionId },
  })
  async function save(
    body: string,
    options: Partial<Parameters<typeof remember>[2]> = {},
    by = agent,
  ): Promise<Asset> {
    const saved = remember(learning, act(by), { title: body, body, ...options })
    if (saved.outcome !== 'saved') throw new Error(saved.outcome)
    return saved.asset
  }
  const open = () => decisions.list({ status: 'open', offset: 0, limit: 50 }).items
  async function decide(id: string, option: string) {
    const { hash } = await decisions.detail(id)
    return decisions.decide(PERSON, id, { option, seen: hash, note: 'Why not', comments: [] })
  }
  return {
    ...workbench,
    repo,
    agent,
    act,
    save,
    open,
    decide,
    personal: getHome(learning, 'personal:default'),
  }
}
