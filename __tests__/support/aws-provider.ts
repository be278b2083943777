// Each Terraform command starts the AWS provider three times and decodes the schemas of 2,000 types, which takes
// 5 s. Here the real provider keeps running, and Terraform reaches it through a gRPC relay.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import * as http2 from 'node:http2'
import { type AddressInfo, connect } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { globSync } from 'tinyglobby'
import { atEnd, tempFolder } from './cleanup.js'
import { baseEnv } from './environment.js'
import { type Env, Running } from './process.js'
import { providerMirror } from './programs.js'
import type { Project } from './project.js'

interface Reply {
  body: Buffer
  trailers: http2.OutgoingHttpHeaders
}

interface ProviderProcess {
  pid: number
  call(path: string, body: Buffer): Promise<Reply>
}

export interface AwsProvider {
  /** Makes a project's Terraform use this provider. */
  env: Env
  /** Terraform is told only of the types that the files of these projects name, and of those that Mayfly reads. */
  offerTypesOf(project: Project): void
}

const READ_BY_MAYFLY = ['aws_caller_identity', 'aws_partition', 'aws_region']
const GRPC = { 'content-type': 'application/grpc' }
const UNIMPLEMENTED: Reply = { body: Buffer.alloc(0), trailers: { 'grpc-status': '12' } }
const QUIET = { TF_LOG_SDK: 'off', TF_LOG_PROVIDER_AWS: 'off' }

/**
 * Each distinct provider block gets a process of its own, which is configured once. So no command can change the
 * account or region of another. The first also answers the questions that come before a configuration.
 * The processes see neither a project's environment nor its working directory.
 */
export async function startAwsProvider(): Promise<AwsProvider> {
  const first = await startProcess()
  const configured = new Map<string, Promise<{ provider: ProviderProcess; reply: Reply }>>()
  const replies = new Map<string, Promise<Reply>>()
  const projects: Project[] = []
  const types = new Set(READ_BY_MAYFLY)

  /** For the slow questions whose answers never change: the schemas, and whether a provider block is valid. */
  function askOnce(path: string, body: Buffer): Promise<Reply> {
    const key = path + body.toString('base64')
    if (!replies.has(key)) replies.set(key, first.call(path, body))
    return replies.get(key)!
  }

  async function schemasOf(path: string, body: Buffer): Promise<Reply> {
    for (const { dir } of projects)
      for (const file of globSync('**/*.{tf,tf.json}', { cwd: dir, absolute: true }))
        for (const [type] of readFileSync(file, 'utf8').matchAll(/\baws_\w+/g)) types.add(type)
    const reply = await askOnce(path, body)
    return { ...reply, body: withOnly(types, reply.body) }
  }

  function configure(path: string, body: Buffer) {
    const key = body.toString('base64')
    const start = async () => {
      const provider = configured.size === 0 ? first : await startProcess()
      return { provider, reply: await provider.call(path, body) }
    }
    if (!configured.has(key)) configured.set(key, start())
    return configured.get(key)!
  }

  // Terraform opens one connection for each instance of a provider.
  const server = http2.createServer().on('session', (session) => {
    let provider = first
    async function answer(path: string, stream: http2.ServerHttp2Stream): Promise<Reply> {
      // The streams of the plugin system itself, for a provider's log and side channels, are optional.
      if (path.startsWith('/plugin.')) return UNIMPLEMENTED
      const body = await buffer(stream.iterator({ destroyOnReturn: false }))
      if (/\/Get\w*Schemas?$/.test(path)) return schemasOf(path, body)
      if (path.endsWith('/PrepareProviderConfig')) return askOnce(path, body)
      if (!path.endsWith('/Configure')) return provider.call(path, body)
      const own = await configure(path, body)
      provider = own.provider
      return own.reply
    }
    // Terraform ends without closing its connections.
    session.on('error', () => {})
    session.on('stream', (stream, headers) => {
      stream.on('error', () => {})
      answer(headers[':path']!, stream)
        .then(({ body, trailers }) => {
          stream.respond(GRPC, { waitForTrailers: true })
          stream.on('wantTrailers', () => stream.sendTrailers(trailers)).end(body)
        })
        .catch((error: Error) => stream.destroy(error))
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  atEnd(() => server.close())

  const Addr = { Network: 'tcp', String: `127.0.0.1:${(server.address() as AddressInfo).port}` }
  const plugin = { Protocol: 'grpc', ProtocolVersion: 5, Pid: first.pid, Test: true, Addr }
  const names = ['registry.terraform.io/hashicorp/aws', 'registry.opentofu.org/hashicorp/aws']
  return {
    env: { TF_REATTACH_PROVIDERS: JSON.stringify(Object.fromEntries(names.map((name) => [name, plugin]))) },
    offerTypesOf: (project) => void projects.push(project),
  }
}

async function startProcess(): Promise<ProviderProcess> {
  const [program] = globSync('registry.terraform.io/*/*/*/*/*', {
    cwd: providerMirror('provider-aws'),
    absolute: true,
  })
  const running = new Running(program!, ['-debug'], { env: { ...baseEnv(tempFolder('aws')), ...QUIET } })
  const announcement = /"Addr":(\{.*?\})/
  await running.waitFor(announcement)
  const { Network, String: address } = JSON.parse(announcement.exec(running.output)![1]!)
  const createConnection = () =>
    Network === 'unix' ? connect(address) : connect(Number(address.split(':')[1]), '127.0.0.1')
  const client = http2.connect('http://provider', { createConnection })
  atEnd(() => client.destroy())
  return {
    pid: running.child.pid!,
    async call(path, body) {
      const request = client.request({ ':method': 'POST', ':path': path, te: 'trailers', ...GRPC })
      const trailers: http2.OutgoingHttpHeaders = {}
      // A failure has its status among the headers.
      for (const event of ['response', 'trailers'])
        request.on(event, (headers: http2.IncomingHttpHeaders) => {
          for (const name of ['grpc-status', 'grpc-message'])
            if (headers[name]) trailers[name] = headers[name]
        })
      return { body: await buffer(request.end(body)), trailers }
    },
  }
}

/**
 * A gRPC message of schemas, less the other types. After five bytes of header, each protobuf field is a tag, a
 * length and the content. The content of a type's field starts with a tag, a length and the type's name.
 */
function withOnly(types: Set<string>, message: Buffer): Buffer {
  const kept: Buffer[] = []
  for (let at = 5; at < message.length;) {
    const start = at++
    let length = 0
    for (let shift = 0; ; shift += 7) {
      length |= (message[at]! & 0x7f) << shift
      if (message[at++]! < 0x80) break
    }
    const name = message.toString('latin1', at + 2, at + 2 + message[at + 1]!)
    at += length
    if (!name.startsWith('aws_') || types.has(name)) kept.push(message.subarray(start, at))
  }
  const result = Buffer.concat([Buffer.alloc(5), ...kept])
  result.writeUInt32BE(result.length - 5, 1)
  return result
}
