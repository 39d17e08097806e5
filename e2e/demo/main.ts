import { setTimeout as delay } from 'node:timers/promises'
import { Command, InvalidArgumentError } from 'commander'
import { DSH_SHUTDOWN_MS, STOP_SIGNALS } from '../../scripts/lib/dsh.ts'
import { openBrowser } from '../../scripts/lib/open-browser.ts'
import { Dsh } from '../harness/dsh.ts'
import { prepareTemplate } from '../harness/home.ts'
import { removeOwnScratch, scratchDir } from '../harness/scratch.ts'
import { answerAll } from './answers.ts'
import { polishScene } from './polish.ts'
import { projectScene } from './project.ts'
import { RESEARCH_CONFIG, researchScene } from './research.ts'
import { runScene } from './run.ts'

const SCENES = {
  'Runs: a fix waits for your sign-off': runScene,
  'Team and Learning: a Project and a proposed lesson wait for your answer': projectScene,
  'Research: four tries are measured and charted': researchScene,
  'Polish: press Open app, pick an element and ask for "bigger" or "blue"': polishScene,
}

/** DSH's model picker would otherwise name a DeepSeek model. */
const MODEL_LABEL = [
  { id: 'llm-deepseek', config: { models: [{ id: 'scripted', name: 'Scripted model (demo)' }] } },
  { id: 'agent-default-model', config: { provider: 'deepseek-official', model: 'scripted' } },
]

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Give a number up to 65535.')
  return Number(text)
}

const command = new Command('pnpm demo')
  .description('Shows the workbench on sample projects, with a scripted model. Other flags go to `dsh web`.')
  .option('--port <port>', 'the port of DSH Web; a free one when left out', portNumber)
  .option('--no-open', 'print the link and open no browser')
  .allowUnknownOption()
  .allowExcessArguments()
  .parse(process.argv.filter((arg) => arg !== '--'))
const { port, open } = command.opts<{ port?: number; open: boolean }>()

async function present(dsh: Dsh): Promise<void> {
  await dsh.token('Demo set-up script')
  const folder = scratchDir('demo')
  const cues = await Promise.all(
    Object.entries(SCENES).map(async ([summary, scene]) => {
      const cue = await scene(dsh, folder)
      console.log(`  ${summary}`)
      return cue
    }),
  )
  const link = await dsh.freshLink()
  console.log(`\nThe sample projects are in ${folder}\nCtrl-C ends the demo and deletes them.`)
  console.log(`\nWorkbench pairing link (one use): ${link}`)
  // An unpaired browser has DSH print a new link.
  dsh.web.echoTo(process.stdout)
  if (open) void openBrowser(link)
  await answerAll(dsh, cues)
  throw new Error('DSH has stopped.')
}

await prepareTemplate()
console.log('Setting up the demo. The model is a script; DSH, the plugin and all that they run are real.')
const stop = Promise.withResolvers<void>()
let isStopping = false
for (const signal of STOP_SIGNALS) {
  process.on(signal, () => {
    isStopping = true
    stop.resolve()
  })
}
let dsh: Dsh | undefined
try {
  dsh = await Dsh.start({ port, flags: command.args, config: RESEARCH_CONFIG, patch: MODEL_LABEL })
  await Promise.race([present(dsh), stop.promise])
  // The signal went to the whole process group, and DSH skips its clean-up on a second one.
  await Promise.race([dsh.web.exit, delay(DSH_SHUTDOWN_MS)])
} catch (error) {
  if (!isStopping) {
    console.error(`The demo cannot go on. ${(error as Error).message}`)
    process.exitCode = 1
  }
}
await dsh?.stop()
removeOwnScratch()
// A scene that was cut short would still be waiting for DSH.
process.exit()
