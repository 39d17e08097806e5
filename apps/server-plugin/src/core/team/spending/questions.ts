import { phrase } from '@workbench/shared/phrases'
import type { TeamSubjects } from '@workbench/shared/team'
import type { DecisionHandler } from '../../decisions/decisions.ts'
import type { Team } from '../context.ts'
import { nameAt } from '../homes.ts'
import type { SessionRow } from '../sessions.ts'
import { addToMeter, periodOf, type Reached, scopeName } from './limits.ts'

type Payload = TeamSubjects['limit-reached']

const SCOPE = 'team:limits'

export type Held = Reached & { session: SessionRow }

/** Asks once about each limit that holds a start back, and withdraws the questions about any other. */
export function askAboutLimits(team: Team, holding: readonly Held[]): void {
  const keys = holding.map(({ scope, session, meter: { used: _used, ...meter } }) => {
    const key = [scope, meter.name, periodOf(team, scope, meter.name), meter.allowed].join(' ')
    const asked = team.decisions.latest(SCOPE, 'limit-reached', key)
    if (asked && asked.status !== 'withdrawn') return key
    const waiting = session.title || nameAt(team, session.home)
    team.decisions.ask<Payload>({
      kind: 'limit-reached',
      scope: SCOPE,
      key,
      title: scopeName(team, scope),
      origin: waiting,
      sessionId: null,
      payload: { scope, meter, waiting },
    })
    return key
  })
  for (const { id, key } of team.decisions.openIn(SCOPE))
    if (!keys.includes(key)) team.decisions.close(id, phrase('closed.limitLifted'))
}

export function limitHandler(team: Team): DecisionHandler<'limit-reached', Payload> {
  return {
    subject: async ({ payload }) => ({ subject: payload }),
    async apply({ id, payload: { scope, meter } }, { option }) {
      if (option !== 'allow-more') return undefined
      team.ledger.change([], () => {
        // This runs again after a crash, and must not grant twice.
        if (team.ledger.run('INSERT OR IGNORE INTO team_grants VALUES (?)', id) > 0)
          addToMeter(team, scope, meter.name, { granted: Math.max(meter.limit, 1) })
      })
      return undefined
    },
  }
}
