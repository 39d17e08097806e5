export { Lexer as default } from 'marked'
