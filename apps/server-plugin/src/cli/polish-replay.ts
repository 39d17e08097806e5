import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { type Command, Option } from 'commander'
import { REPLAY_PROFILES, type ReplayProfile } from '@workbench/shared/polish'

async function replay(id: string, { profile, to }: { profile: ReplayProfile; to?: string }): Promise<void> {
  const [{ LEDGER_FILE, workbenchHome }, { Ledger }, { eventLog, replayTo }] = await Promise.all([
    import('../core/store/home.ts'),
    import('../core/store/ledger.ts'),
    import('../core/polish/live/replay.ts'),
  ])
  const home = workbenchHome()
  if (!existsSync(join(home, LEDGER_FILE)))
    throw new WorkbenchError(
      'not-found',
      `There is no workbench data in ${home}. Set DSH_HOME or WORKBENCH_HOME.`,
    )
  const ledger = new Ledger(home, { readOnly: true })
  try {
    const envelopes = eventLog(ledger, id, profile)
    if (to) console.log(`Sent ${await replayTo(to, envelopes)} envelopes.`)
    else for (const envelope of envelopes) console.log(JSON.stringify(envelope))
  } finally {
    ledger.close()
  }
}

export function addReplayVerb(program: Command): void {
  program.commands
    .find((command) => command.name() === 'polish')!
    .command('replay <session>')
    .description("print a session's live/1 envelopes as JSON Lines, or send them to another session")
    .addOption(
      new Option('--profile <name>', 'the evidence to keep').choices(REPLAY_PROFILES).default('everything'),
    )
    .option('--to <link>', "the other session's link, from Copy link in the workbench")
    .action(replay)
}
