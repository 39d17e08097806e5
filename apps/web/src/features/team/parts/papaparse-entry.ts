export { parse as default } from 'papaparse'
