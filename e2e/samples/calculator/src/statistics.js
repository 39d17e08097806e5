import { add } from './calculator.js'

export function mean(numbers) {
  const total = numbers.reduce(add, 0)
  return total / numbers.length
}
