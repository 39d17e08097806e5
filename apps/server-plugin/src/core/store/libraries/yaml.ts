export { isMap, parseDocument, stringify } from 'yaml'
