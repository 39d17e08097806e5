import { join } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import { WAKE_POLICIES, type WakePolicy } from '@workbench/shared/team'
import { type WakePolicyInput, wakePolicyInput } from '@workbench/shared/team-inputs'
import { type Actor, requirePerson } from '../../actor.ts'
import { filesFolder, INBOX_FILE } from '../../learning/index.ts'
import { readText } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import { keyword, parseJsonFile } from '../../store/json-file.ts'
import { plain } from '../../store/text.ts'
import { HOUR_MS, MINUTE_MS, nextRun } from '../calendar.ts'
import type { Team } from '../context.ts'

const DEFAULT: WakePolicyInput = { policy: 'batch', batchMinutes: 15 }
const policyFile = wakePolicyInput.extend({ policy: keyword(WAKE_POLICIES) })

function checked(team: Team, input: WakePolicyInput): WakePolicy {
  const policy = { ...input, timeZone: input.timeZone ?? team.timeZone }
  if (policy.policy !== 'scheduled') return policy
  try {
    if (!nextRun(policy.cron ?? '', policy.timeZone, team.host.now()))
      throw new Error('It never comes round.')
  } catch (error) {
    throw new WorkbenchError('invalid', `cron needs five fields, such as "0 9 * * 1-5". ${messageOf(error)}`)
  }
  return policy
}

/** A file that cannot be read is named as a problem, and the default applies. */
export function wakePolicyOf(team: Team, home: Home): WakePolicy {
  const problem = `${INBOX_FILE} of ${home.address}`
  team.problems.delete(problem)
  try {
    const text = readText(join(filesFolder(team, home), INBOX_FILE))
    return checked(team, text === undefined ? DEFAULT : parseJsonFile(plain(text), policyFile))
  } catch (error) {
    team.problems.set(problem, `${messageOf(error)}. Its mail is read in batches every 15 minutes meanwhile.`)
    return checked(team, DEFAULT)
  }
}

/** When mail that arrives now starts a session; null when it waits for the Home's next one. */
export function wakeTime({ policy, batchMinutes, cron, timeZone }: WakePolicy, now: Date): string | null {
  if (policy === 'carried') return null
  if (policy === 'scheduled') return nextRun(cron!, timeZone, now)!.toISOString()
  // A batch ends on the clock, so that all the mail in it shares one time.
  const span = policy === 'batch' ? batchMinutes * MINUTE_MS : 1
  return new Date(Math.ceil(now.getTime() / span) * span).toISOString()
}

/** For mail with no deadline. It counts from the wake-up, which under a weekly schedule is days away. */
export function nudgeTime(wakeAt: string, hours = 24): string {
  return new Date(Date.parse(wakeAt) + hours * HOUR_MS).toISOString()
}

/** Mail that already waits for a wake-up follows the new policy too. */
export function setWakePolicy(team: Team, actor: Actor, home: Home, input: WakePolicyInput): void {
  requirePerson(actor, 'change a wake policy')
  const now = team.host.now()
  const wakeAt = wakeTime(checked(team, input), now)
  team.ledger.change(['team', 'status'], () => {
    changeFiles(team.ledger, filesFolder(team, home), [
      { path: INBOX_FILE, content: `${JSON.stringify(input, null, 2)}\n` },
    ])
    team.ledger.run(
      `UPDATE deliveries SET wake_at = ?1,
         nudge_at = iif(?1 IS NULL OR nudged, NULL, coalesce((SELECT due FROM mail WHERE seq = mail_seq), ?2)),
         asker = iif(?1 IS NULL, NULL, asker)
       WHERE wake_at > ?3 AND recipient = ?4`,
      wakeAt,
      wakeAt && nudgeTime(wakeAt),
      now.toISOString(),
      home.address,
    )
  })
}
