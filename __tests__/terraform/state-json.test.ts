import { parseState } from '../../src/terraform/state-json.js'

test('a number that JavaScript would round keeps its digits, and nothing else changes', () => {
  const value =
    '[12345678901234567891, -9007199254740993, 9007199254740991, 0.12345678901234567, "a\\": 12345678901234567891"]'
  expect(parseState(`{"outputs": {"ids": {"value": ${value}}}}`)?.outputs.ids?.value).toEqual([
    '12345678901234567891',
    '-9007199254740993',
    9007199254740991,
    Number('0.12345678901234567'),
    'a": 12345678901234567891',
  ])
})
