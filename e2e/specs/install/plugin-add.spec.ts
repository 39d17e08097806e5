import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { execa } from 'execa'
import { callerEnv } from '../../../scripts/lib/caller-env.ts'
import { DSH_BIN } from '../../../scripts/lib/dsh.ts'
import { packPlugin } from '../../../scripts/lib/install-plugin.ts'
import { isolatedEnv } from '../../harness/environment.ts'
import { type Dsh, expect, type Repo } from '../../harness/index.ts'
import { cloneCheckout, test } from './outside.ts'

function addPlugin(home: string, profile: string, ...args: string[]) {
  const env = callerEnv(isolatedEnv({ DSH_HOME: home }))
  const command = [DSH_BIN, 'plugin', '--profile', profile, 'add', ...args]
  return execa(process.execPath, command, { env, extendEnv: false, all: true })
}

async function expectPluginAtWork(dsh: Dsh, repo: Repo) {
  const agent = await dsh.session(repo)
  expect((await agent.say('Hello')).toolNames).toContain('recursive_status')
  expect(await dsh.token()).toBeTruthy()
  expect((await dsh.fetch('/assets/mermaid.js')).status).toBe(200)
}

test('the tarball installs offline and works in both profiles', async ({ outside, startDsh, repo }) => {
  const tarball = await packPlugin()
  await addPlugin(outside, 'web', tarball.path, '--offline')
  await addPlugin(outside, 'headless', tarball.path, '--offline')

  const modules = join(outside, 'profiles', 'web', 'node_modules')
  const manifest = JSON.parse(readFileSync(join(modules, 'dsh-workbench', 'package.json'), 'utf8'))
  expect(manifest.dependencies).toBeUndefined()
  expect(Object.keys(manifest.scripts).filter((name) => /^(pre|post)?install$|^prepare$/.test(name))).toEqual(
    [],
  )
  const help = await execa(join(modules, '.bin', 'dsh-workbench'), ['--help'])
  expect(help.stdout).toContain('runs')

  const dsh = await startDsh({ home: outside })
  await expectPluginAtWork(dsh, repo)

  const run = await dsh.headless(repo, 'Say that you are ready.')
  expect((await run.next()).toolNames).toContain('recursive_status')
  await run.reply('Ready.')
  expect(await run.exit()).toMatchObject({ exitCode: 0, stdout: 'Ready.' })
})

test('a Git URL builds through prepare once it is allowed @long', async ({ outside, startDsh, repo }) => {
  test.slow()
  const source = join(outside, 'source')
  const home = join(outside, 'home')
  await cloneCheckout(source)
  const url = `git+${pathToFileURL(source)}`

  await expect(addPlugin(home, 'web', url)).rejects.toThrow('GIT_DEP_PREPARE_NOT_ALLOWED')
  const allowBuilds = `allowBuilds:\n  'dsh-workbench@${url}': true\n`
  appendFileSync(join(home, 'profiles', 'web', 'pnpm-workspace.yaml'), allowBuilds)
  await addPlugin(home, 'web', url)

  await expectPluginAtWork(await startDsh({ home }), repo)
})
