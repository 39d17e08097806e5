// Runs inside the sandbox, and gives a command its variables there. Set any earlier, LD_PRELOAD or NODE_OPTIONS
// would run a project's code in the programs that set the sandbox up. They travel as JSON in one inert variable,
// because other users can read a process's arguments.
import { constants } from 'node:os'
import { spawn } from 'cross-spawn'

const { WORKBENCH_COMMAND_ENV: variables = '{}', ...inherited } = process.env
const [program = '', ...args] = process.argv.slice(2)

// The whole group gets the signal. Leaving before the command would cut its clean-up short.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined)

spawn(program, args, { env: { ...inherited, ...JSON.parse(variables) }, stdio: 'inherit', windowsHide: true })
  .on('error', (error: NodeJS.ErrnoException) => {
    console.error(error.code === 'ENOENT' ? `${program}: command not found` : error.message)
    process.exit(127)
  })
  .on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal!]))
