import { createHash, randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isAtLeast } from '../../src/core/tool.js'
import { tempFolder } from './cleanup.js'
import { baseEnv } from './environment.js'
import { Running, succeeded } from './process.js'
import { type TestTool, toolPath, toolVersion } from './programs.js'
import { type Server, startServer } from './server.js'

export type Credentials = { AWS_ACCESS_KEY_ID: string; AWS_SECRET_ACCESS_KEY: string }
type Settings = Record<string, unknown>

/** A real MinIO on loopback, until the test file ends. */
export async function startMinio(): Promise<Minio> {
  const root = newCredentials()
  const data = tempFolder('minio')
  const server = await startServer(
    toolPath('minio'),
    (port) => ['server', '--address', `127.0.0.1:${port}`, data],
    {
      env: {
        MINIO_ROOT_USER: root.AWS_ACCESS_KEY_ID,
        MINIO_ROOT_PASSWORD: root.AWS_SECRET_ACCESS_KEY,
        MINIO_UPDATE: 'off',
        MINIO_BROWSER: 'off',
        // Otherwise it refuses a folder on the system's own disk.
        MINIO_CI_CD: 'on',
      },
      ready: async ({ url }) => (await fetch(`${url}/minio/health/cluster`)).ok,
    },
  )
  return new Minio(server, root)
}

export class Minio {
  readonly url: string
  private readonly home = tempFolder('mc')
  private buckets = 0

  constructor(
    private readonly server: Server,
    /** The root user's credentials. */
    readonly env: Credentials,
  ) {
    this.url = server.url
  }

  get urlWithCredentials(): string {
    return this.url.replace('//', `//${this.env.AWS_ACCESS_KEY_ID}:${this.env.AWS_SECRET_ACCESS_KEY}@`)
  }

  /** A new, empty bucket. */
  async bucket(name = `states-${++this.buckets}`): Promise<Bucket> {
    await this.mc(['mb', `minio/${name}`])
    return new Bucket(this, name)
  }

  /** New credentials, which may do only what these IAM statements allow. */
  async user(statements: object[]): Promise<Credentials> {
    const credentials = newCredentials()
    const name = credentials.AWS_ACCESS_KEY_ID
    const policy = join(this.home, `${name}.json`)
    writeFileSync(policy, JSON.stringify({ Version: '2012-10-17', Statement: statements }))
    const keys = ['--access-key', name, '--secret-key', credentials.AWS_SECRET_ACCESS_KEY]
    await this.mc(['admin', 'accesskey', 'create', 'minio', ...keys, '--policy', policy])
    return credentials
  }

  /** MinIO's own client, to which this server is `minio`. */
  async mc(args: string[], input?: string | Buffer): Promise<string> {
    const env = { ...baseEnv(this.home), MC_HOST_minio: this.urlWithCredentials }
    return (await succeeded(new Running(toolPath('minio', 'mc'), ['--quiet', ...args], { env, input }).done))
      .stdout
  }

  stop(): Promise<void> {
    return this.server.stop()
  }
}

export class Bucket {
  constructor(
    private readonly minio: Minio,
    readonly name: string,
  ) {}

  async put(key: string, content: string | Buffer) {
    await this.minio.mc(['pipe', this.pathOf(key)], content)
  }

  get(key: string): Promise<string> {
    return this.minio.mc(['cat', this.pathOf(key)])
  }

  async remove(key: string) {
    await this.minio.mc(['rm', this.pathOf(key)])
  }

  /** The keys, sorted. */
  async list(prefix = ''): Promise<string[]> {
    return Object.keys(await this.objects(prefix)).sort()
  }

  /** By key, a digest that changes with every write, even one of the same bytes. */
  async objects(prefix = ''): Promise<Record<string, string>> {
    const lines = await this.minio.mc(['ls', '--recursive', '--json', this.pathOf('')])
    const objects = lines.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []))
    const digest = (object: any) => createHash('sha256').update(object.etag + object.lastModified)
    return Object.fromEntries(
      objects
        .filter(({ key }) => key.startsWith(prefix))
        .map((object) => [object.key, digest(object).digest('hex')]),
    )
  }

  /** The s3 backend's settings for a state in this bucket, in the spelling of that tool's version. */
  settings(key: string, tool: TestTool = 'terraform'): Settings {
    const version = toolVersion(tool)
    const { url } = this.minio
    return {
      bucket: this.name,
      key,
      region: 'us-east-1',
      skip_credentials_validation: true,
      skip_metadata_api_check: true,
      ...(isAtLeast({ version }, '1.6')
        ? { endpoints: { s3: url }, use_path_style: true, skip_requesting_account_id: true }
        : { endpoint: url, force_path_style: true }),
      ...(isAtLeast({ version }, '1.10') && { use_lockfile: true }),
    }
  }

  /** A whole `terraform` block with those settings. One set to `undefined` in `changes` is left out. */
  backend(key: string, tool: TestTool = 'terraform', changes: Settings = {}): string {
    return `terraform {\n  backend "s3" {\n${hclLines({ ...this.settings(key, tool), ...changes })}  }\n}\n`
  }

  /** A `terraform_remote_state` data source that reads that key. */
  reader(name: string, key: string, tool: TestTool = 'terraform'): string {
    const config = hclLines(this.settings(key, tool))
    return `data "terraform_remote_state" "${name}" {\n  backend = "s3"\n  config = {\n${config}  }\n}\n`
  }

  private pathOf(key: string): string {
    return `minio/${this.name}/${key}`
  }
}

/** Settings as lines of HCL, for a block, a backend file or `backend-config`. */
export function hclLines(settings: Settings): string {
  return Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `    ${name} = ${JSON.stringify(value)}\n`)
    .join('')
}

function newCredentials(): Credentials {
  return {
    AWS_ACCESS_KEY_ID: `user${randomBytes(6).toString('hex')}`,
    AWS_SECRET_ACCESS_KEY: randomBytes(16).toString('hex'),
  }
}
