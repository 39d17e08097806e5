import { expect, test, vi } from 'vitest'
import { contextWith } from '../testing/context.ts'
import { createAgent, wakeAgent } from './agents.ts'

const WAKE = { id: 'wake-1', text: 'Approved.' }

/** DSH 0.2: a session has no `events`, and `setup` is also given the agent. */
function laterDsh({ events = [], defaultId = undefined, archived = [] } = {}) {
  const agent = {
    id: 's',
    status: 'idle',
    session: { snapshotEvents: () => events },
    inbox: { nextTurn: [], nextStep: [] },
    followup: vi.fn(),
    whenIdle: async () => {},
  }
  const open = async ({ setup }) => (await setup('agent context', agent), { agent })
  const mount = vi.fn(async (_ctx, id) => id ?? Promise.reject(new Error('agent-preset/no-default')))
  const ctx = contextWith({
    agents: { get: () => undefined, create: open, resume: open },
    agentPresets: { defaultId, mount },
    agentDefaultModel: { currentSelection: () => ({ provider: 'p', model: 'm' }) },
    sessions: { flush() {} },
    sessionQuery: { readSession: async () => ({ session: {}, inheritedEventCount: 0, events }) },
    workspaceRegistry: { archivedSessionIds: archived, unarchiveSession() {}, resolveByPath() {} },
  })
  return { ctx, agent, mount }
}

test.each([
  ['standard', [['agent context', 'standard']]],
  [undefined, []],
])('a new agent, where the default preset is %s', async (defaultId, mounted) => {
  const { ctx, mount } = laterDsh({ defaultId })
  await createAgent(ctx, { workspace: '/project', title: 'Review' })
  expect(mount.mock.calls).toEqual(mounted)
})

test('a stored session is resumed with its own preset, and told once', async () => {
  const events = [{ type: 'agent-preset/selected', data: { agentPreset: 'ptc' } }]
  const { ctx, agent, mount } = laterDsh({ events, defaultId: 'standard' })
  await wakeAgent(ctx, 's', WAKE)
  const [message] = agent.followup.mock.calls[0]
  expect([mount.mock.calls[0][1], message.source.kind]).toEqual(['ptc', 'plugin:dsh-workbench'])

  events.push({ type: 'user/message', data: message })
  await wakeAgent(ctx, 's', WAKE)
  expect(agent.followup).toHaveBeenCalledOnce()
})

test('a message that an archived session would drop is not counted as delivered', async () => {
  const { ctx, agent } = laterDsh({ archived: ['s'] })
  await expect(wakeAgent(ctx, 's', WAKE)).rejects.toThrow('archived')
  expect(agent.followup).not.toHaveBeenCalled()
})
