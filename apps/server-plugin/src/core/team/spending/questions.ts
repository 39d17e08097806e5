import type { LimitName, TeamSubjects } from '@workbench/shared/team'
import type { DecisionHandler } from '../../decisions/decisions.ts'
import type { Team } from '../context.ts'
import { addToMeter, periodOf, type Reached, scopeName } from './limits.ts'

type Payload = TeamSubjects['limit-reached']

const SCOPE = 'team:limits'
const UNITS: Record<LimitName, string> = {
  running: 'sessions at once',
  wakeups: 'wake-ups',
  tokens: 'tokens',
}

/** Asks once about each limit that holds a start back, and withdraws the questions about any other. */
export function askAboutLimits(team: Team, holding: readonly Reached[]): void {
  const keys = holding.map(({ scope, meter: { used: _used, ...meter } }) => {
    const key = [scope, meter.name, periodOf(team, scope, meter.name), meter.allowed].join(' ')
    const asked = team.decisions.latest(SCOPE, 'limit-reached', key)
    if (asked && asked.status !== 'withdrawn') return key
    const name = scopeName(team, scope)
    team.decisions.ask<Payload>({
      kind: 'limit-reached',
      scope: SCOPE,
      key,
      title: `${name} has reached ${meter.allowed.toLocaleString('en')} ${UNITS[meter.name]}`,
      origin: name,
      sessionId: null,
      payload: { scope, name, meter },
    })
    return key
  })
  for (const { id, key } of team.decisions.openIn(SCOPE))
    if (!keys.includes(key)) team.decisions.close(id, 'The limit no longer holds anything back.')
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
