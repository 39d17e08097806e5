import { globSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { Command } from 'commander'
import { prepareTemplate } from '../harness/home.ts'
import type { Bench, BenchOptions, Figures } from './bench.ts'

const SUFFIX = '.bench.ts'
const available = globSync(`*${SUFFIX}`, { cwd: import.meta.dirname })
  .map((file) => basename(file, SUFFIX))
  .toSorted()

function rounded(value: Figures[string]): Figures[string] {
  return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value
}

/** When several benches run, each figure's name starts with its bench's. */
async function measure(names: string[], options: BenchOptions, isPrefixed: boolean): Promise<Figures> {
  const figures: Figures = {}
  for (const name of names) {
    const { default: bench }: { default: Bench } = await import(`./${name}${SUFFIX}`)
    for (const [figure, value] of Object.entries(await bench(options))) {
      figures[isPrefixed ? `${name}.${figure}` : figure] = rounded(value)
    }
  }
  return figures
}

function printTable(figures: Figures): void {
  const width = Math.max(...Object.keys(figures).map((name) => name.length))
  for (const [name, value] of Object.entries(figures)) console.log(`${name.padEnd(width)}  ${value}`)
}

const command = new Command('pnpm bench')
  .argument('[name]', `one of ${available.join(', ')}; all when left out`)
  .option('--json', 'print one object of named figures as the last line')
  .option('--peer <dirs...>', 'checkouts of other implementations to measure too', [])
  .allowUnknownOption()
  .allowExcessArguments()
  .parse()

const { json, peer } = command.opts<{ json?: boolean; peer: string[] }>()
const args = [...command.args]
const name = args[0]?.startsWith('-') ? undefined : args.shift()
if (name && !available.includes(name)) {
  command.error(`There is no bench "${name}". Choose from: ${available.join(', ')}`, { exitCode: 2 })
}

await prepareTemplate()
const callerDir = process.env.INIT_CWD ?? process.cwd()
const options = { peers: peer.map((dir) => resolve(callerDir, dir)), args, callerDir }
const figures = await measure(name ? [name] : available, options, !name)
if (json) console.log(JSON.stringify(figures))
else printTable(figures)
