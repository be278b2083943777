import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { atEnd, tempFolder } from './cleanup.js'
import { baseEnv } from './environment.js'
import { type Env, Running, until } from './process.js'

const HOST = '127.0.0.1'

export interface Server {
  port: number
  /** `http://127.0.0.1:<port>` */
  url: string
  process: Running
  /** Optional: servers are stopped when the test file ends. */
  stop(): Promise<void>
}

export interface ServerOptions {
  /** Added to a clean environment. */
  env?: Env
  cwd?: string
  /** By default a server is ready once its port accepts a connection. An error means "not yet". */
  ready?: (server: Server) => unknown
  /** For a server that must end its own children, which SIGKILL would orphan. */
  stopSignal?: NodeJS.Signals
}

/** Starts a program on a free loopback port, and waits until it is ready. */
export async function startServer(
  command: string,
  args: (port: number) => string[] | Promise<string[]>,
  { env, cwd, ready = ({ port }) => accepts(port), stopSignal = 'SIGKILL' }: ServerOptions = {},
): Promise<Server> {
  const home = tempFolder('server')
  const port = await freePort()
  const process = new Running(command, await args(port), {
    cwd: cwd ?? home,
    env: { ...baseEnv(home), ...env },
  })
  const stop = async () => {
    process.signal(stopSignal)
    await process.done
  }
  atEnd(stop)
  const server = { port, url: `http://${HOST}:${port}`, process, stop }
  const isReady = async () => ready(server)
  // Each question takes processor time from the server that is starting.
  await until(() => !process.isRunning || isReady().catch(() => false), `${command} to be ready`, 200)
  if (!process.isRunning)
    throw new Error(`${command} ended before it was ready:\n${(await process.done).output}`)
  return server
}

/**
 * A server may take seconds to start, and nobody else must get its port meanwhile. So the port is below those that the
 * system gives away, and a listener on the port 10,000 above it reserves it against other test files.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 20_000)
    try {
      const reservation = (await listen(port + 10_000)).unref()
      atEnd(() => reservation.close())
      await once((await listen(port)).close(), 'close')
      return port
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error
    }
  }
}

let closed: Promise<string> | undefined

/** A loopback URL that refuses connections. Its port is one end of a connection of ours, so no server gets it. */
export function closedUrl(): Promise<string> {
  return (closed ??= (async () => {
    const listener = await listen()
    const client = connect({ host: HOST, localAddress: HOST, port: (listener.address() as AddressInfo).port })
    const [[peer]] = await Promise.all([once(listener, 'connection'), once(client, 'connect')])
    listener.close()
    for (const socket of [client, peer]) {
      socket.on('error', () => {}).unref()
      atEnd(() => socket.destroy())
    }
    return `http://${HOST}:${client.localPort}`
  })())
}

async function listen(port = 0) {
  const listener = createServer().listen(port, HOST)
  await once(listener, 'listening')
  return listener
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, HOST)
  await once(socket, 'connect')
  socket.destroy()
  return true
}
