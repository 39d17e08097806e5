import { WorkbenchError } from '@workbench/shared/errors'
import { LIMIT_NAMES, type LimitName, type Limits, type Meter, WHOLE_TEAM } from '@workbench/shared/team'
import { type Actor, requirePerson } from '../../actor.ts'
import { readSetting, writeSetting } from '../../store/settings.ts'
import { dayOf } from '../calendar.ts'
import type { Team } from '../context.ts'
import { homeAt } from '../homes.ts'
import { projectRow } from '../projects/records.ts'
import type { SessionRow } from '../sessions.ts'

export interface Reached {
  scope: string
  meter: Meter
}

type Payer = Pick<SessionRow, 'home' | 'project_id'>

function kindOf(scope: string): 'team' | 'home' | 'project' {
  if (scope === WHOLE_TEAM) return 'team'
  return scope.includes(':') ? 'home' : 'project'
}

function scopesOf({ home, project_id: project }: Payer): string[] {
  return [home, ...(project ? [project] : []), WHOLE_TEAM]
}

export function scopeName(team: Team, scope: string): string {
  const name =
    scope === WHOLE_TEAM
      ? scope
      : kindOf(scope) === 'home'
        ? homeAt(team, scope)?.displayName
        : projectRow(team, scope)?.title
  if (!name) throw new WorkbenchError('not-found', `There is no Home or Project ${scope}.`)
  return name
}

/** The day that a count belongs to, or '' for one that never starts again. */
export function periodOf(team: Team, scope: string, name: LimitName): string {
  return name === 'tokens' && kindOf(scope) === 'project' ? '' : dayOf(team)
}

export function awakeIn({ ledger }: Team, scope: string): number {
  return ledger.get<{ n: number }>(
    'SELECT count(*) AS n FROM team_sessions WHERE woken_by IS NOT NULL AND ? IN (home, project_id, ?)',
    scope,
    WHOLE_TEAM,
  )!.n
}

export function metersOf(team: Team, scope: string): Meter[] {
  const limits = readSetting<Limits>(team.ledger, `limits ${scope}`) ?? team.config.team.limits[kindOf(scope)]
  return LIMIT_NAMES.map((name) => {
    const period = periodOf(team, scope, name)
    const { used = 0, granted = 0 } =
      team.ledger.get<{ used: number; granted: number }>(
        'SELECT used, granted FROM team_spending WHERE scope = ? AND name = ? AND period = ?',
        scope,
        name,
        period,
      ) ?? {}
    return {
      name,
      used: name === 'running' ? awakeIn(team, scope) : used,
      limit: limits[name],
      allowed: limits[name] + granted,
      daily: period !== '',
    }
  })
}

export function setLimits(team: Team, actor: Actor, scope: string, limits: Limits): void {
  requirePerson(actor, 'change a limit')
  scopeName(team, scope)
  writeSetting(team.ledger, 'team', `limits ${scope}`, limits)
}

/** The first of the named limits that the session's Home, its Project or the team has used up. */
export function limitReached(team: Team, payer: Payer, names: readonly LimitName[]): Reached | undefined {
  for (const scope of scopesOf(payer)) {
    const meter = metersOf(team, scope).findLast(
      ({ name, used, allowed }) => names.includes(name) && used >= allowed,
    )
    if (meter) return { scope, meter }
  }
  return undefined
}

export function addToMeter(
  team: Team,
  scope: string,
  name: LimitName,
  { used = 0, granted = 0 }: { used?: number; granted?: number },
): void {
  team.ledger.change(['team'], () =>
    team.ledger.run(
      `INSERT INTO team_spending VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET used = used + excluded.used, granted = granted + excluded.granted`,
      scope,
      name,
      periodOf(team, scope, name),
      used,
      granted,
    ),
  )
}

export function charge(team: Team, payer: Payer, name: 'wakeups' | 'tokens', used: number): void {
  if (used <= 0) return
  team.ledger.change([], () => {
    for (const scope of scopesOf(payer)) addToMeter(team, scope, name, { used })
  })
}
