export { isMap, parseDocument, stringify, visit } from 'yaml'
