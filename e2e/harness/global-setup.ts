export { prepareTemplate as default } from './home.ts'
