import { createRequire } from 'node:module'

/** A value that is made on first use, so that DSH's start does not wait for it. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined
  return () => (made ??= { value: make() }).value
}

/**
 * A large library, bundled apart. `import()` will not do, since these are called inside transactions.
 * `#libraries` is the folder beside this file in a checkout, and its bundles in the package.
 */
function library<Library>(name: string): () => Library {
  return lazy(() => createRequire(import.meta.url)(`#libraries/${name}`) as Library)
}

export const loadCroner = library<typeof import('./libraries/croner.ts')>('croner')
export const loadPicomatch = library<typeof import('./libraries/picomatch.ts')>('picomatch')
export const loadSecretlint = library<typeof import('./libraries/secretlint.ts')>('secretlint')
export const loadYaml = library<typeof import('./libraries/yaml.ts')>('yaml')
