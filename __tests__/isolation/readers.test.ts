import { excludes } from '../../src/isolation/readers.js'

const ADDRESS = 'module.app["a.b"].data.terraform_remote_state.net["eu"]'

test.each([
  ['net', true],
  ['net["eu"]', true],
  ['module.app.data.terraform_remote_state.net', true],
  ['module.app.terraform_remote_state.net', true],
  ['et', false],
  ['net["us"]', false],
  ['app', false],
  ['data.terraform_remote_state.net', false],
])('whether %s excludes a reader in a child module: %s', (entry, expected) => {
  expect(excludes(entry, ADDRESS)).toBe(expected)
})
