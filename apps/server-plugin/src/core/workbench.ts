import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { Problem, Status } from '@workbench/shared/status'
import type { Person } from './actor.ts'
import type { Config } from './config.ts'
import { Decisions } from './decisions/decisions.ts'
import { Wakeups } from './decisions/wakeups.ts'
import { recheckCitations } from './flows/citations.ts'
import { keepPicturesForQa } from './flows/qa-polish.ts'
import { trainOnFinishedRuns } from './flows/run-training.ts'
import type { Foundations } from './foundations.ts'
import { CodeTrees } from './git/code-trees.ts'
import type { Host } from './host.ts'
import type { Learning } from './learning/index.ts'
import { closeLearning, openLearning, startLearning } from './learning/lifecycle.ts'
import { takeInFiles } from './learning/upkeep/doctor.ts'
import { Pairing } from './pairing/pairing.ts'
import { type Polish, polishContext } from './polish/context.ts'
import { closePolish, moveSessionsOn, recoverSessions } from './polish/sessions.ts'
import { settleInterrupted as settleResearch } from './research/control.ts'
import { openResearch, type ResearchArea } from './research/index.ts'
import { type Runs, runsContext } from './runs/context.ts'
import { registerRunDecisions } from './runs/decision-handlers.ts'
import { settleInterrupted } from './runs/review/round.ts'
import { damageNotes } from './store/damage/set-aside.ts'
import { isDiskFull } from './store/disk.ts'
import { finishPendingFiles } from './store/journal.ts'
import { Leadership } from './store/leadership.ts'
import { Ledger } from './store/ledger.ts'
import { isPaused } from './store/settings.ts'
import { type Team, teamContext } from './team/context.ts'
import { registerTeamDecisions } from './team/decision-handlers.ts'
import { Scheduler } from './team/scheduler.ts'

export interface Workbench extends Foundations {
  pairing: Pairing
  learning: Learning
  runs: Runs
  team: Team
  teamScheduler: Scheduler
  polish: Polish
  research: ResearchArea
  /** What does not work, by name. The panel shows each. */
  problems: Map<string, string>
  /** Makes good what a crash left half done, then delivers what agents are owed. */
  start(): Promise<void>
  /** Stops all work and waits until it has stopped. */
  close(): Promise<void>
}

/** Opens the data in `home` and puts the areas together. */
export function openWorkbench(home: string, host: Host, config: Config): Workbench {
  const ledger = new Ledger(home)
  const leadership = new Leadership(home)
  const wakeups = new Wakeups(ledger, host.agents, leadership)
  const decisions = new Decisions(ledger, wakeups, host.now)
  const foundations: Foundations = {
    config,
    host,
    ledger,
    leadership,
    decisions,
    wakeups,
    trees: new CodeTrees(join(home, 'trees')),
  }
  const learning = openLearning(foundations)
  const runs = runsContext(foundations, learning)
  trainOnFinishedRuns(runs)
  registerRunDecisions(runs)
  const polish = polishContext(learning)
  keepPicturesForQa(runs, polish)
  const research = openResearch(foundations, learning)

  const problems = new Map<string, string>()
  const team = teamContext(learning, problems)
  registerTeamDecisions(team)
  recheckCitations(runs, team)
  const teamScheduler = new Scheduler(team)
  const recover = async (name: string, step: () => unknown): Promise<void> => {
    try {
      await step()
      problems.delete(name)
    } catch (error) {
      problems.set(name, messageOf(error))
    }
  }
  const finishFiles = (): void => {
    const failures = finishPendingFiles(ledger)
    if (failures.length > 0) throw new Error(failures.join(' '))
  }
  /** Takes up, while DSH runs, what a full disk or the death of another process has cut short. */
  const takeUp = async (): Promise<void> => {
    await recover('files', finishFiles)
    await recover('reviews', () => settleInterrupted(runs))
    await recover('research', () => settleResearch(research))
    await recover('polish', () => moveSessionsOn(polish))
    ledger.announce('status')
    await recover('decisions', () => decisions.recover())
  }
  ledger.fullDisks.onRoom = () => {
    for (const [name, message] of problems) if (isDiskFull(message)) problems.delete(name)
    void takeUp()
  }
  leadership.onTakeOver = () => void recover('polish', () => recoverSessions(polish)).then(takeUp)
  return {
    ...foundations,
    pairing: new Pairing(ledger, host.now),
    learning,
    runs,
    team,
    teamScheduler,
    polish,
    research,
    problems,
    async start() {
      await recover('homes', () => ledger.afterDamage(() => takeInFiles(learning)))
      await recover('files', finishFiles)
      await recover('reviews', () => settleInterrupted(runs))
      await recover('decisions', () => decisions.recover())
      await recover('wake-up', () => wakeups.start())
      await recover('learning', () => startLearning(learning))
      await recover('team', () => teamScheduler.start())
      await recover('research', () => research.start())
    },
    async close() {
      // A step that fails, as on a full disk, must not keep the ledger and the lead from the next start.
      await recover('polish', () => closePolish(polish))
      await recover('team', () => teamScheduler.stop())
      await recover('research', () => research.close())
      await recover('runs', () => runs.activities.cancel())
      runs.closing.abort()
      await runs.serial.idle()
      runs.watcher.close()
      await closeLearning(learning)
      await recover('wake-up', () => wakeups.stop())
      leadership.resign()
      ledger.close()
    },
  }
}

const DAMAGE: Problem = {
  name: 'ledger',
  message: 'Damage was found and set aside. Settings, Health says what.',
}

export function statusOf({ decisions, ledger, problems, wakeups }: Workbench, caller: Person): Status {
  const named = [...problems].map(([name, message]): Problem => ({ name, message }))
  const disks = ledger.fullDisks.errors.map(({ message }): Problem => ({ name: 'disk', message }))
  const damage = damageNotes(ledger.home).length > 0 ? [DAMAGE] : []
  return {
    caller: caller.name,
    openDecisions: decisions.openCount(),
    paused: isPaused(ledger),
    problems: [...disks, ...damage, ...named, ...wakeups.problems()],
  }
}
