import { type Inputs, type JobOptions, runAction, type StepResult } from './action.js'
import { type AwsProvider, startAwsProvider } from './aws-provider.js'
import { closed, opened } from './events.js'
import { type Bucket, type Minio, startMinio } from './minio.js'
import { type Moto, startMoto } from './moto.js'
import type { Env } from './process.js'
import { type TestTool, toolVersion } from './programs.js'
import { type Files, Project, type ProjectOptions } from './project.js'

export const AWS_TOOLS = ['terraform', 'minio', 'moto', 'provider-aws'] as const

/** An AWS account on moto, and a bucket for its states on MinIO. */
export class Account {
  private constructor(
    readonly moto: Moto,
    readonly minio: Minio,
    readonly bucket: Bucket,
    private readonly provider: AwsProvider,
  ) {}

  static async start(): Promise<Account> {
    const [moto, minio, provider] = await Promise.all([startMoto(), startMinio(), startAwsProvider()])
    return new Account(moto, minio, await minio.bucket(), provider)
  }

  /** A checkout of these files. Its root module gets a backend and a provider, unless `files` replaces them. */
  checkout(
    files: Files,
    { key = 'prod.tfstate', ...options }: ProjectOptions & { key?: string } = {},
  ): Project {
    const all = { 'backend.tf': this.bucket.backend(key), 'provider.tf': this.moto.provider(), ...files }
    const project = new Project(
      { ...pinned(), ...all },
      { ...options, env: { ...this.minio.env, ...this.provider.env, ...options.env } },
    )
    this.provider.offerTypesOf(project)
    return project
  }

  /** The store credentials that the manual recommends, which cannot read the base state. */
  limitedCredentials(): Promise<Env> {
    const arn = `arn:aws:s3:::${this.bucket.name}`
    return this.minio.user([
      { Effect: 'Allow', Action: ['s3:ListBucket'], Resource: [arn] },
      {
        Effect: 'Allow',
        Action: ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'],
        Resource: [`${arn}/mayfly*`],
      },
    ])
  }
}

/** Version files. Without them, every step warns in a project whose tools are not preinstalled. */
export function pinned(tool: TestTool = 'terraform'): Files {
  return { [tool.startsWith('opentofu') ? '.opentofu-version' : '.terraform-version']: toolVersion(tool) }
}

export function deploy(project: Project, number: number, inputs: Inputs = {}, job: JobOptions = {}) {
  return runAction(
    project,
    { command: 'apply', comment: 'none', ...inputs },
    { event: opened(number), ...job },
  )
}

export function close(project: Project, number: number, inputs: Inputs = {}, job: JobOptions = {}) {
  return runAction(
    project,
    { command: 'destroy', comment: 'none', ...inputs },
    { event: closed(number), ...job },
  )
}

/** The evidence of each collision, by address. */
export function collisionsOf({ outputs }: StepResult): Record<string, string> {
  const found = JSON.parse(outputs['name-collisions']!) as { address: string; evidence: string }[]
  return Object.fromEntries(found.map(({ address, evidence }) => [address, evidence]))
}

/** The status, or else all that explains why it is another. */
export function statusOf({ outputs, log }: StepResult): string {
  return outputs.status === 'failed' ? `failed: ${log.slice(-4000)}` : outputs.status!
}
