import type { Command } from 'commander'
import type { Depth, RunReport } from '../core/runs/offline.ts'
import { findingLine } from '../core/runs/views/finding-text.ts'

const VERBS: Record<Depth, string> = {
  verify: 'check that locks, receipts and evidence are intact',
  status: 'show how each phase stands, and the next step',
  lint: 'verify, and check each artifact against the format',
}

interface Options {
  root?: string
  json?: true
  complete?: true
}

function print(depth: Depth, { id, state, unattended, artifacts, findings, next }: RunReport): void {
  const width = Math.max(...artifacts.map(({ file }) => file.length))
  const rows =
    depth === 'status'
      ? [...artifacts.map((artifact) => `${artifact.file.padEnd(width)}  ${artifact.state}`), `Next: ${next}`]
      : []
  const shown = findings.filter(({ severity }) => depth !== 'status' || severity === 'error')
  console.log(
    [
      `${id}: ${state}${unattended ? ', unattended' : ''}`,
      ...[...rows, ...shown.map(findingLine)].map((row) => `  ${row}`),
    ].join('\n'),
  )
}

async function report(
  depth: Depth,
  runId: string | undefined,
  { root: given, json, complete }: Options,
): Promise<void> {
  const { reportRuns } = await import('../core/runs/offline.ts')
  const { nearestRoot } = await import('../core/runs/format/location.ts')
  const root = given ?? nearestRoot(process.cwd()) ?? '.'
  const runs = await reportRuns(root, runId, depth)
  if (json) console.log(JSON.stringify({ runs }))
  else if (runs.length === 0) console.log(`${root} has no runs.`)
  else for (const run of runs) print(depth, run)
  // `status` describes, so a phase that is merely stale does not fail it.
  const fails = ({ state, findings }: RunReport): boolean =>
    (complete && state !== 'complete') ||
    (depth === 'status' ? state === 'broken' : findings.some(({ severity }) => severity === 'error'))
  if (runs.some(fails) || (complete && runs.length === 0)) process.exitCode = 1
}

export function addRunsVerbs(program: Command): void {
  const runs = program.command('runs').description('check the runs of a repository')
  for (const [depth, description] of Object.entries(VERBS) as [Depth, string][]) {
    runs
      .command(depth)
      .description(description)
      .argument('[run]', "a run's id; all runs without it")
      .option('--root <dir>', 'the folder that holds .recursive/; by default the nearest, from here upwards')
      .option('--complete', 'also fail unless every run is complete')
      .option('--json', 'print one JSON object')
      .action((runId: string | undefined, options: Options) => report(depth, runId, options))
  }
}
