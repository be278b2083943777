import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '../cleanup.js'
import { Running, succeeded } from '../process.js'
import { toolPath } from '../programs.js'
import { startServer } from '../server.js'
import type { TestStore } from './store.js'

export const PG_PASSWORD = 'correct-horse-battery'
/** PostgreSQL refuses to run as root. */
const AS_NOBODY =
  process.getuid?.() === 0 ? ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'] : []

export interface PgStore extends TestStore {
  /** The rows, each as a list of its columns. */
  query(sql: string): Promise<string[][]>
}

/** A real PostgreSQL. The connection string is in PG_CONN_STR. */
export async function startPg(): Promise<PgStore> {
  const folder = tempFolder('pg')
  chmodSync(folder, 0o777)
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')]
  writeFileSync(passwordFile, PG_PASSWORD)
  const [initdb, ...initArgs] = [
    ...AS_NOBODY,
    toolPath('postgresql', 'initdb'),
    '--no-sync',
    '--encoding=UTF8',
  ]
  initArgs.push('--username=deployer', '--auth=password', `--pwfile=${passwordFile}`, data)
  await succeeded(new Running(initdb, initArgs, { cwd: folder, env: { PATH: process.env.PATH } }).done)

  const connection = (port: number) =>
    `postgres://deployer:${PG_PASSWORD}@127.0.0.1:${port}/postgres?sslmode=disable`
  const psql = async (port: number, sql: string) => {
    const args = ['--no-psqlrc', '--tuples-only', '--no-align', '--command', sql, connection(port)]
    const { stdout } = await succeeded(new Running(toolPath('postgresql', 'psql'), args).done)
    return stdout.split('\n').flatMap((line) => (line ? [line.split('|')] : []))
  }
  const [postgres, ...args] = [
    ...AS_NOBODY,
    toolPath('postgresql'),
    '-D',
    data,
    '-F',
    '-h',
    '127.0.0.1',
    '-k',
    '',
  ]
  const server = await startServer(postgres, (port) => [...args, '-p', String(port)], {
    cwd: folder,
    ready: ({ port }) => psql(port, 'select 1'),
    stopSignal: 'SIGQUIT',
  })
  const query = (sql: string) => psql(server.port, sql)
  return {
    settings: (name) => ({ schema_name: name }),
    env: { PG_CONN_STR: connection(server.port) },
    query,
    async dump() {
      const tables = await query(
        `select schemaname, tablename from pg_tables where schemaname !~ '^(pg_|information_)'`,
      )
      const selects = tables.flatMap(([schema, table]) => [
        `select '${schema}/${table}', 'table'`,
        `select '${schema}/${table}/' || name, xmin || ' ' || md5(data) from "${schema}"."${table}"`,
      ])
      return tables.length > 0 ? Object.fromEntries(await query(selects.join(' union all '))) : {}
    },
    stop: () => server.stop(),
  }
}
