import { chmodSync, globSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CHECKOUT, DIST } from './checkout.ts'
import { fingerprint, whenChanged } from './fingerprint.ts'

/** Environments of vite.config.ts that are rebuilt together when one of `sources` changes. */
interface Stage {
  name: string
  environments: string[]
  sources: string[]
  outputs: string[]
}

const TOOLCHAIN = ['vite.config.ts', 'tsconfig.json', 'pnpm-lock.yaml']

const STAGES: Stage[] = [
  {
    name: 'plugin',
    environments: ['server', 'bin', 'cli', 'libraries', 'tether', 'withEnv', 'client', 'overlay'],
    sources: ['package.json', '{apps,packages}/*/package.json', '{apps,packages}/*/src/**'],
    outputs: ['*.{js,cjs}', 'licenses'],
  },
  {
    name: 'assets',
    environments: ['assets'],
    sources: ['apps/web/src/**/*-entry.ts'],
    outputs: ['assets'],
  },
]

async function buildStage({ name, environments, outputs }: Stage): Promise<void> {
  console.log(`Building ${name}`)
  for (const output of globSync(outputs, { cwd: DIST })) rmSync(join(DIST, output), { recursive: true })
  const { createBuilder } = await import('vite')
  const hadNodeEnv = 'NODE_ENV' in process.env
  const builder = await createBuilder({ root: CHECKOUT })
  const chosen = Object.values(builder.environments).filter((each) => environments.includes(each.name))
  await Promise.all(chosen.map((environment) => builder.build(environment)))
  // Vite sets it to production, which DSH and every command of its agents would inherit.
  if (!hadNodeEnv) delete process.env.NODE_ENV
}

/** Brings dist/ up to date. It costs next to nothing when no source has changed. */
export async function bundle(): Promise<void> {
  for (const stage of STAGES) {
    const inputs = fingerprint([...TOOLCHAIN, ...stage.sources])
    await whenChanged(join(DIST, '.stamps', stage.name), inputs, () => buildStage(stage))
  }
  chmodSync(join(DIST, 'cli.js'), 0o755)
}
