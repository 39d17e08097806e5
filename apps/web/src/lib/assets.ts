import { ROOT } from './http.ts'

let failures = 0

/** The default export of a library that is built apart from the client script. */
export async function loadAsset<Library>(name: 'mermaid' | 'marked' | 'papaparse'): Promise<Library> {
  // A browser remembers a failed import by its address, so another try needs a new one.
  const url = `${ROOT}/assets/${name}.js${failures > 0 ? `?try=${failures}` : ''}`
  try {
    return ((await import(/* @vite-ignore */ url)) as { default: Library }).default
  } catch (error) {
    failures++
    throw error
  }
}
