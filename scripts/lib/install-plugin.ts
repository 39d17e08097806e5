import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { bundle } from './bundle.ts'
import { CHECKOUT } from './checkout.ts'
import { DSH_BIN } from './dsh.ts'
import { fingerprint, whenChanged } from './fingerprint.ts'

const PACKAGE = 'dsh-workbench'
const PROFILES = ['web', 'headless']
const PACKED_FILES = ['dist/**', 'package.json', 'cordis.patch.yml']
const CACHE = join(CHECKOUT, 'node_modules', '.cache', PACKAGE)

export interface Tarball {
  path: string
  hash: string
}

/** Builds and packs the checkout, skipping each step whose input is unchanged. */
export async function packPlugin(): Promise<Tarball> {
  await bundle()
  const tarball = { path: join(CACHE, `${PACKAGE}.tgz`), hash: fingerprint(PACKED_FILES) }
  await whenChanged(join(CACHE, 'stamp'), tarball.hash, async () => {
    console.log('Packing plugin')
    await execa('pnpm', ['pack', '--out', tarball.path], { cwd: CHECKOUT })
  })
  return tarball
}

function isInstalled(profileDir: string, fileName: string): boolean {
  return (
    existsSync(join(profileDir, 'node_modules', PACKAGE)) &&
    readFileSync(join(profileDir, 'package.json'), 'utf8').includes(fileName)
  )
}

async function addToProfile(home: string, profile: string, tarball: Tarball): Promise<void> {
  const profileDir = join(home, 'profiles', profile)
  // pnpm keeps the old code when a tarball comes back under the same name.
  const fileName = `${PACKAGE}-${tarball.hash.slice(0, 16)}.tgz`
  if (isInstalled(profileDir, fileName)) return

  console.log(`Adding plugin to the ${profile} profile`)
  // A bare file name survives a moved home, and DSH's unquoted call to pnpm on Windows.
  mkdirSync(profileDir, { recursive: true })
  copyFileSync(tarball.path, join(profileDir, fileName))
  const add = ['plugin', '--profile', profile, 'add', `file:${fileName}`, '--prefer-offline']
  await execa(process.execPath, [DSH_BIN, ...add], { env: { DSH_HOME: home } })
  for (const older of globSync(`${PACKAGE}-${'[0-9a-f]'.repeat(16)}.tgz`, { cwd: profileDir })) {
    if (older !== fileName) rmSync(join(profileDir, older))
  }
}

/** Makes the DSH home at `home` run the checkout's present code, in its web and headless profiles. */
export async function installPlugin(home: string): Promise<void> {
  const tarball = await packPlugin()
  for (const profile of PROFILES) await addToProfile(home, profile, tarball)
}
