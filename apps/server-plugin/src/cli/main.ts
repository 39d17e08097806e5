import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { CommanderError } from 'commander'
import { program } from './program.ts'

const EXIT_FAILED = 1
const EXIT_WRONG_CALL = 2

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
