import { copyFileSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { Repo, SAMPLES } from './repo.ts'

export type SampleApp = 'vite-react' | 'vite-react-18' | 'next' | 'svelte' | 'vue'

/** Real folders with a link to each package, so that a dev server can keep its cache in `node_modules`. */
function linkPackages(from: string, to: string): void {
  mkdirSync(to)
  for (const name of readdirSync(from)) {
    if (name === '.bin' || name.startsWith('@')) linkPackages(join(from, name), join(to, name))
    else if (!name.startsWith('.')) symlinkSync(realpathSync(join(from, name)), join(to, name), 'junction')
  }
}

/** A repository of one sample app, ready for `npm run dev`, which then writes nothing outside it. */
export function sampleApp(name: SampleApp, path?: string): Repo {
  const repo = new Repo(name === 'vite-react-18' ? 'vite-react' : name, path)
  // The React 18 app is the React 19 one with other packages.
  if (name === 'vite-react-18') {
    copyFileSync(join(SAMPLES, name, 'package.json'), repo.file('package.json'))
    repo.commit('Use React 18')
  }
  linkPackages(join(SAMPLES, name, 'node_modules'), repo.file('node_modules'))
  return repo
}
