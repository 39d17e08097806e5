import type { Command } from 'commander'

async function detect({ root, json }: { root: string; json?: true }): Promise<void> {
  const { commandLine, detectLaunch } = await import('../core/polish/launch/index.ts')
  const { candidates, passedOver } = detectLaunch(root)
  if (json) return console.log(JSON.stringify({ candidates, passedOver }))
  if (candidates.length === 0)
    console.log(`No dev server found in ${root}. Describe it in .dsh/launch.json, or give Polish its URL.`)
  for (const candidate of candidates) {
    const { name, source, port } = candidate
    console.log(`${name} (${source}${port ? `, port ${port}` : ''})\n  ${commandLine(candidate)}`)
  }
  if (passedOver.length > 0) console.log('\nPassed over:')
  for (const { source, name, reason } of passedOver)
    console.log(`  ${source}${name ? `, "${name}"` : ''}: ${reason}`)
}

export function addPolishVerbs(program: Command): void {
  program
    .command('polish')
    .description("look at a project's app")
    .command('detect')
    .description('list the ways to start the dev server, and start nothing')
    .option('--root <dir>', "the project's folder", '.')
    .option('--json', 'print one JSON object')
    .action(detect)
}
