import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { LAUNCH_OPTIONS } from '../harness/browser.ts'
import { USUAL_ROWS } from '../harness/grown-home/index.ts'
import type { BenchOptions, Figures } from './bench.ts'
import { type Entry, measure } from './interfaces/measure.ts'
import { setStage, type Stage } from './interfaces/stage.ts'
import { TOURS } from './interfaces/tours.ts'

const added = ({ usual, large }: Entry): number => large.ms - usual.ms
const shown = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 })

/** A Markdown table, as docs/benchmarks/interfaces.md has it. */
function tableOf(entries: Entry[]): string {
  const rows = [
    ['Interface', 'Usual, ms', '10×, ms', 'Ratio', 'First at 10×, ms', 'Usual, bytes', '10×, bytes'],
    ...entries.map(({ name, usual, large }) => [
      `\`${name}\``,
      // DSH logs whole milliseconds, so a tool can take 0.
      ...[usual.ms, large.ms, large.ms / (usual.ms || 1), large.firstMs, usual.bytes, large.bytes].map(shown),
    ]),
  ]
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)))
  const rule = widths.map((width, column) => (column === 0 ? '' : ':').padStart(width, '-'))
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => row.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]!)))
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}

function peakMemoryMb({ dsh }: Stage): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${dsh.pid}/status`, 'utf8'))![1]) / 1024
}

/** `--only PATTERN` keeps the cases whose name matches, and makes only their tours. */
export default async function interfacesBench({ args }: BenchOptions): Promise<Figures> {
  const { only = '' } = parseArgs({ args, options: { only: { type: 'string' } }, strict: false }).values
  const isWanted = (name: string): boolean => new RegExp(String(only), 'i').test(name)
  await using stack = new AsyncDisposableStack()
  const browser = stack.use(await chromium.launch(LAUNCH_OPTIONS))
  const usual = await setStage(stack, browser, USUAL_ROWS)
  const large = await setStage(stack, browser, 10 * USUAL_ROWS)
  const entries: Entry[] = []
  for (const tour of TOURS.filter((each) => Object.keys(each.cases(usual, 0)).some(isWanted))) {
    entries.push(...(await measure(tour, [usual, large])).filter(({ name }) => isWanted(name)))
    // An open panel would answer each later write with reads of its own.
    for (const { page } of [usual, large]) await page.goto('about:blank')
  }
  if (entries.length === 0) throw new Error(`No case matches ${only}.`)
  console.log(`${tableOf(entries.toSorted((a, b) => added(b) - added(a)))}\n`)
  return {
    cases: entries.length,
    ...(process.platform === 'linux' && {
      usualPeakMemoryMb: peakMemoryMb(usual),
      largePeakMemoryMb: peakMemoryMb(large),
    }),
  }
}
