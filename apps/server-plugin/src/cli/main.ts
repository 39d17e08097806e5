import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { Command, CommanderError } from 'commander'
import { requireNode } from '../core/node-release.ts'
import { addLearningVerbs } from './learning-verbs.ts'
import { addReplayVerb } from './polish-replay.ts'
import { addPolishVerbs } from './polish-verbs.ts'
import { addRunsVerbs } from './runs-verbs.ts'

const EXIT_FAILED = 1
const EXIT_WRONG_CALL = 2

const program = new Command('dsh-workbench')
  .description('Check runs, search memory and inspect polish, with no running DSH.')
  .hook('preAction', requireNode)
  .exitOverride()
  .showHelpAfterError()
addRunsVerbs(program)
addLearningVerbs(program)
addPolishVerbs(program)
addReplayVerb(program)

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit())

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_CALL
  } else {
    console.error(messageOf(error))
    process.exitCode =
      error instanceof WorkbenchError && ['invalid', 'not-found'].includes(error.code)
        ? EXIT_WRONG_CALL
        : EXIT_FAILED
  }
})
