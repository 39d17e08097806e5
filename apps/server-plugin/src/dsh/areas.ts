import type { Context } from '@deepseek-ai/cordis'
import type { Agent as DshAgent } from '@deepseek-ai/dsh-agent'
import type { CommandDefinition } from '@deepseek-ai/dsh-commands'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { realPath } from '../core/store/files.ts'
import { clip } from '../core/store/text.ts'
import type { Workbench } from '../core/workbench.ts'
import { actorOf, directoryOf, PLUGIN } from './services.ts'
import {
  type AnyTool,
  type Area,
  type Call,
  type Command,
  parametersOf,
  parseArguments,
  type Reply,
} from './tool.ts'
import { forgetOffers, isOffered } from './tool-access.ts'
import { TEXT_OUTPUT } from './tool-output.ts'

const MAX_RESULT_CHARS = 20_000
/** DSH's per-tool guidance takes the orders from 100 to 199. */
const PROMPT_ORDER = 190

/** Gives each area's tools, prompt text, skills and commands to DSH. */
export function installAreas(ctx: Context, workbench: Workbench, areas: readonly Area[]): void {
  const { ledger, wakeups } = workbench
  const entered = new WeakMap<DshAgent, Set<Area>>()

  // Each area's tools are added once and in the order of entry, also on resume, so the provider's prompt cache holds.
  function enter(agent: DshAgent, area: Area): void {
    const own = entered.get(agent) ?? new Set()
    if (own.has(area)) return
    ledger.run('INSERT OR IGNORE INTO session_areas (session_id, area) VALUES (?, ?)', agent.id, area.name)
    wakeups.claim(agent.id)
    entered.set(agent, own.add(area))
    for (const each of area.tools) {
      const remove = agent.ctx.tools.register(definitionOf(area, each))
      // The agent outlives a reload of the plugin, and must not keep a tool whose ledger is closed.
      ctx.effect(() => remove)
    }
  }

  async function invoke(
    area: Area,
    tool: AnyTool,
    agent: DshAgent | undefined,
    args: unknown,
    rest: Pick<Call, 'callId' | 'signal'>,
  ): Promise<Reply> {
    const actor = agent && actorOf(ctx, agent)
    if (!agent || !actor)
      throw new WorkbenchError('refused', `${tool.name} needs a session that has a workspace.`)
    const input = parseArguments(tool, args)
    if (
      tool.writes(input) &&
      ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode === 'read-only'
    ) {
      throw new WorkbenchError(
        'forbidden',
        `This session is read-only, and ${tool.name} would write in its workspace.`,
      )
    }
    enter(agent, area)
    const result = await tool.run({ workbench, agent: actor, ...rest }, input)
    const reply = typeof result === 'string' ? { text: result } : result
    const hasMoved = realPath(directoryOf(ctx, agent) ?? actor.workspace) !== actor.workspace
    const note = hasMoved ? `\nThis tool works from ${actor.workspace}, not from your working directory.` : ''
    return { ...reply, text: clip(reply.text, MAX_RESULT_CHARS) + note }
  }

  function definitionOf(area: Area, tool: AnyTool): ToolDefinition {
    return {
      name: tool.name,
      description: tool.description,
      // Read with the first model request, which keeps the conversion out of DSH's start.
      get parameters() {
        return parametersOf(tool.input)
      },
      output: TEXT_OUTPUT,
      async execute(args, exec) {
        const { text, waitsFor, failed } = await invoke(area, tool, exec.agent, args, {
          callId: exec.callId,
          signal: exec.signal,
        })
        if (failed) throw new Error(text)
        if (waitsFor) exec.concludeTurn()
        // A headless run prints only the model's last words, and these would not name the decision.
        if (waitsFor && !ctx.get('webServer'))
          console.log(
            `Waiting for a person: "${waitsFor.title}" (${waitsFor.id}). Answer it in DSH Web, under Workbench, Review.`,
          )
        return { text }
      },
    }
  }

  function commandOf(area: Area, command: Command): CommandDefinition {
    return {
      name: command.name,
      description: command.description,
      input: { hint: command.hint },
      async handler({ agent, rawInput, signal }) {
        try {
          const { tool, args } = command.parse(rawInput)
          const { text, failed } = await invoke(area, tool, agent, args, { signal })
          return { kind: failed ? 'error' : 'success', text }
        } catch (error) {
          return { kind: 'error', text: messageOf(error) }
        }
      },
    }
  }

  /** A throw would keep DSH from creating a session, or take an area's other commands away unseen. */
  function contain(name: string, step: () => unknown): void {
    try {
      step()
    } catch (error) {
      workbench.problems.set(name, messageOf(error))
    }
  }

  const reenter = (agent: DshAgent): void => {
    for (const { area } of ledger.all<{ area: string }>(
      'SELECT area FROM session_areas WHERE session_id = ? ORDER BY seq',
      agent.id,
    )) {
      const known = areas.find(({ name }) => name === area)
      if (known) enter(agent, known)
    }
    const actor = actorOf(ctx, agent)
    for (const area of areas)
      contain(area.name, () => actor && area.includes?.(workbench, actor) && enter(agent, area))
  }
  ctx.on('tools/change', forgetOffers)
  ctx.on('agent/created', ({ agent }) => contain('tools', () => reenter(agent)))
  // The core can put a session in an area after it has created it.
  ctx.on(
    'agent/status',
    ({ agent, status }) => void (status === 'running' && contain('tools', () => reenter(agent))),
  )
  ctx.agents.list().forEach(reenter)

  for (const area of areas) {
    for (const tool of area.entryTools) ctx.effect(() => ctx.tools.register(definitionOf(area, tool)))
    area.install?.(ctx, workbench)
  }
  ctx.inject(['systemPrompt'], (scope) => {
    // A reviewer is not offered an area's tools, so it is not told of them.
    const text = ({ agent }: { agent?: DshAgent }): string =>
      areas
        .filter(
          ({ prompt, entryTools }) =>
            prompt && (!agent || entryTools.some(({ name }) => isOffered(ctx, agent, name))),
        )
        .map(({ prompt }) => prompt)
        .join('\n\n')
    scope.effect(() => scope.systemPrompt.section({ name: PLUGIN, order: PROMPT_ORDER, text }))
  })
  ctx.inject(['skills'], (scope) => {
    for (const skill of areas.flatMap(({ skills }) => skills))
      scope.effect(() => scope.skills.register({ ...skill, source: 'runtime' }))
  })
  ctx.inject(['commands'], (scope) => {
    for (const area of areas)
      for (const command of area.commands)
        contain(`/${command.name}`, () =>
          scope.effect(() => scope.commands.register(commandOf(area, command))),
        )
  })
}
