import { DEFAULT_WORKSPACE, type StateAddress } from '../model/address.js'
import { Failure } from '../model/failure.js'
import type { Backend, ReaderScope } from './backend.js'
import { plainPath, required, text } from './settings.js'

const KEY = 'mayfly.tfstate'
/** S3 allows 1,024 bytes, and the lock's name is the state's plus `.tflock`. */
const LONGEST_KEY = 1024 - '.tflock'.length

function path(address: StateAddress): string {
  const key = text(address, 'key')
  if (address.workspace === DEFAULT_WORKSPACE) return key
  return [text(address, 'workspace_key_prefix'), address.workspace, key].filter(Boolean).join('/')
}

function readerPath({ config, workspace }: ReaderScope): string {
  const key = `trimprefix(${config}.key, "/")`
  const named = `join("/", compact([trim(${config}.workspace_key_prefix, "/"), ${workspace}, ${key}]))`
  return `(${workspace} == "default" ? ${key} : ${named})`
}

export const s3: Backend = {
  type: 's3',
  storeSettings: ['bucket'],
  stateSettings: ['key', 'workspace_key_prefix'],
  secretSettings: [
    'access_key',
    'secret_key',
    'token',
    'sse_customer_key',
    'assume_role_with_web_identity',
    'http_proxy',
    'https_proxy',
  ],
  fileSettings: [
    'shared_credentials_file',
    'shared_credentials_files',
    'shared_config_files',
    'custom_ca_bundle',
  ],
  initWrites: false,
  readCreates: false,

  defaults: () => ({ workspace_key_prefix: 'env:' }),

  resolve(address) {
    required(address, 'bucket')
    // Before 1.6 Terraform accepts these slashes, and its client drops them.
    const key = plainPath(address, 'key', required(address, 'key').replace(/^\//, ''))
    const prefix = text(address, 'workspace_key_prefix').replace(/^\/+|\/+$/g, '')
    if (prefix) plainPath(address, 'workspace_key_prefix', prefix)
    return { ...address, settings: { ...address.settings, key, workspace_key_prefix: prefix } }
  },

  store: (address) => `${address.type}://${text(address, 'bucket')}`,
  path,
  // Init reads KEY, the default workspace of every isolated configuration.
  isReserved: (address, prefix) => path(address).startsWith(`${prefix}/`) || path(address) === KEY,

  copy(base, { id, prefix }) {
    const [folder, workspace] =
      base.workspace === DEFAULT_WORKSPACE
        ? [`${prefix}/states/${path(base)}`, id]
        : [`${prefix}/workspaces/${path(base)}/${id}`, base.workspace]
    const settings = { ...base.settings, key: KEY, workspace_key_prefix: folder }
    const named = { ...base, settings, workspace }
    if (Buffer.byteLength(path(named)) > LONGEST_KEY) {
      throw new Failure(
        'not-isolated',
        `The isolated key would be longer than the store's limit of ${LONGEST_KEY} bytes. ` +
          `Shorten the backend's key, state-prefix or environment-id.`,
      )
    }
    return {
      named,
      plain: { ...base, settings: { ...settings, key: path(named) }, workspace: DEFAULT_WORKSPACE },
    }
  },

  shelf: (base, prefix, name) => ({ ...base.settings, key: KEY, workspace_key_prefix: `${prefix}/${name}` }),

  readerLocation: (scope) => `format("s3://%s/%s", ${scope.config}.bucket, ${readerPath(scope)})`,

  readerCopy(scope) {
    const { workspace, id, prefix } = scope
    const state = `format("%s/states/%s/%s/${KEY}", ${prefix}, ${readerPath(scope)}, ${id})`
    const named = `format("%s/workspaces/%s/%s/%s/${KEY}", ${prefix}, ${readerPath(scope)}, ${id}, ${workspace})`
    return `{ config = { key = ${workspace} == "default" ? ${state} : ${named} }, workspace = "default" }`
  },
}
