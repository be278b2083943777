import { prefixAndKey } from './prefix-and-key.js'

export const oss = prefixAndKey({
  type: 'oss',
  secretSettings: ['access_key', 'secret_key', 'security_token'],
  fileSettings: ['shared_credentials_file'],
  defaultPrefix: 'env:',
  longestKey: 1023,
})
