export { detectLaunch } from './detect.ts'
export { saveLaunch } from './save.ts'
export { commandLine } from './shell-words.ts'
