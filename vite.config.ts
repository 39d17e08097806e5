import { globSync } from 'node:fs'
import { defineConfig, type EnvironmentOptions } from 'vite'
import manifest from './package.json' with { type: 'json' }

const DSH_PACKAGES = /^@deepseek-ai\//
const HOST_REACT = ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client']
const PRODUCTION = { 'process.env.NODE_ENV': '"production"' }

/** Each Node entry is bundled alone, so that the CLI never loads code that only the server uses. */
function nodeBundle(name: string, entry: string | string[], format: 'es' | 'cjs' = 'es'): EnvironmentOptions {
  const ending = format === 'es' ? 'js' : 'cjs'
  return {
    consumer: 'server',
    // The `main` of jsonc-parser is a UMD file whose requires cannot be followed by a bundler.
    resolve: { noExternal: true, mainFields: ['module', 'main'] },
    build: {
      target: 'node26',
      license: { fileName: `licenses/${name}.${ending}.md` },
      rolldownOptions: {
        input: entry,
        external: DSH_PACKAGES,
        output: {
          format,
          entryFileNames: Array.isArray(entry) ? `${name}-[name].${ending}` : `${name}.${ending}`,
          chunkFileNames: `${name}-[name]-[hash].${ending}`,
          comments: false,
        },
      },
    },
  }
}

/** DSH loads a plugin's client as one classic script that registers a CommonJS-style factory. */
const client: EnvironmentOptions = {
  consumer: 'client',
  define: PRODUCTION,
  build: {
    lib: { entry: 'apps/web/src/dsh/client.tsx', formats: ['cjs'], fileName: () => 'client.js' },
    license: { fileName: 'licenses/client.md' },
    rolldownOptions: {
      external: [...HOST_REACT, DSH_PACKAGES],
      // react-query marks its files "use client", which means nothing outside server rendering.
      checks: { moduleLevelDirective: false },
      output: {
        codeSplitting: false,
        exports: 'named',
        postBanner: `window.__ModuleLoader__.load({id:"${manifest.name}",factory(require){"use strict";const module={exports:{}},exports=module.exports;`,
        postFooter: 'return module.exports}});',
      },
    },
  },
}

/** The script that runs in the person's app. A classic script runs before the app's modules, and so sees their errors. */
const overlay: EnvironmentOptions = {
  consumer: 'client',
  build: {
    lib: {
      entry: 'apps/web/src/overlay/main.tsx',
      name: 'polish',
      formats: ['iife'],
      fileName: () => 'overlay.js',
    },
    license: { fileName: 'licenses/overlay.md' },
  },
}

/** Large libraries that the client fetches on first use. */
const assets: EnvironmentOptions = {
  consumer: 'client',
  define: PRODUCTION,
  build: {
    outDir: 'dist/assets',
    lib: {
      entry: {
        mermaid: 'apps/web/src/ui/mermaid-entry.ts',
        screenshot: 'apps/web/src/overlay/capture/screenshot-entry.ts',
        marked: 'apps/web/src/ui/marked-entry.ts',
        papaparse: 'apps/web/src/features/team/parts/papaparse-entry.ts',
      },
      formats: ['es'],
      fileName: (_format, name) => `${name}.js`,
    },
    license: { fileName: 'licenses.md' },
    // Library mode keeps the whitespace of ES output unless the bundler is asked directly.
    rolldownOptions: { output: { minify: true, chunkFileNames: '[name]-[hash].js' } },
  },
}

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // The JSX runtime must not follow NODE_ENV: the host shares only the production one.
  oxc: { jsx: { development: false } },
  build: { emptyOutDir: false, reportCompressedSize: false },
  environments: {
    server: nodeBundle('index', 'apps/server-plugin/src/dsh/index.ts'),
    bin: nodeBundle('cli', 'apps/server-plugin/src/cli/entry.ts'),
    cli: nodeBundle('cli', 'apps/server-plugin/src/cli/main.ts', 'cjs'),
    libraries: nodeBundle(
      'library',
      globSync('apps/server-plugin/src/core/store/libraries/*.ts', { cwd: import.meta.dirname }),
      'cjs',
    ),
    tether: nodeBundle('tether', 'apps/server-plugin/src/dsh/tether.ts'),
    withEnv: nodeBundle('with-env', 'apps/server-plugin/src/dsh/with-env.ts'),
    client,
    overlay,
    assets,
  },
})
