import { prefixAndKey } from './prefix-and-key.js'

export const cos = prefixAndKey({
  type: 'cos',
  secretSettings: ['secret_id', 'secret_key', 'security_token'],
  fileSettings: ['shared_credentials_dir'],
  defaultPrefix: '',
  longestKey: 850,
})
