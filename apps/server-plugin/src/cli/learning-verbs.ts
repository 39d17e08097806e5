import { type Command, InvalidArgumentError } from 'commander'
import type * as Actions from './learning-actions.ts'

const MAX_LIMIT = 1000

function limitOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > MAX_LIMIT)
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_LIMIT}.`)
  return Number(text)
}

/** A verb whose code is loaded only when it is called. */
function verb(parent: Command, usage: string, description: string, action: keyof typeof Actions): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--json', 'print JSON')
    .action(async (...args: unknown[]) => {
      const actions = await import('./learning-actions.ts')
      await (actions[action] as (...given: unknown[]) => unknown)(...args)
    })
}

export function addLearningVerbs(program: Command): void {
  const home = program.command('home').description('create and list Homes')
  verb(home, 'create <address>', 'create a Home, such as role:analytics', 'homeCreate')
    .option('--name <name>', 'its display name')
    .option('--identity <text>', 'who its agents are')
    .option('--owner <id>', 'its owner; you by default')
  verb(home, 'list', 'list the Homes', 'homeList')

  const memory = program.command('memory').description("fill and search a Home's memory")
  const homeOption = ['--home <address>', 'the Home', 'personal:default'] as const
  verb(
    memory,
    'import <file>',
    'add the notes of a JSON Lines file of {id?, title, body}',
    'memoryImport',
  ).option(...homeOption)
  verb(memory, 'search [query...]', 'search for a query, or for each line of standard input', 'memorySearch')
    .option(...homeOption)
    .option('--limit <n>', 'the most hits for a query', limitOf, 10)
    .option('--root <dir>', "search as a session in this folder would: its repository's lessons and shards")

  verb(program, 'doctor', 'name each damaged file of the Homes and the ledger', 'doctor')
  verb(program, 'reindex', "read every Home's files afresh", 'reindexAll')
  const archive = program.command('archive').description('back up the Homes, the ledger and the frozen files')
  verb(archive, 'export <dir>', 'write a backup into a new folder', 'archiveExport')
  verb(archive, 'verify <dir>', 'check a backup against its digests', 'archiveVerify')
  verb(archive, 'import <dir>', 'restore a backup into an empty data folder', 'archiveImport')
  verb(
    program,
    'import-bizagent <dir>',
    'copy the Homes of a BizAgent folder, leaving it untouched',
    'bizAgentImport',
  )
}
