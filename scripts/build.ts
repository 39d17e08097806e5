import { bundle } from './lib/bundle.ts'

await bundle()
