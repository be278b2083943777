import type { IncomingHttpHeaders } from 'node:http'
import type { Run } from './model.js'

export interface Request {
  /** What the route's `:names` matched, in order. */
  params: string[]
  query: URLSearchParams
  headers: IncomingHttpHeaders
  body: Buffer
  /** The JSON:API document's `data`. */
  data: any
  /** `https://host:port` */
  origin: string
  /** The run whose token signed the request; absent for the user's token. */
  run?: Run
}

export interface Reply {
  status?: number
  headers?: Record<string, string>
  body?: unknown
}

/** By `METHOD path`. A path with no leading slash is under the API's root and needs a token. */
export type Routes = Record<string, (request: Request) => Reply | Promise<Reply>>

export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail)
  }
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, 'not found')
  return value
}

export const one = (data: unknown, status = 200): Reply => ({ status, body: { data } })
export const link = (type: string, id: string | undefined) => ({ data: id ? { type, id } : null })

/** The real service gives up to 100 items a page. This one gives few, so that every client must turn pages. */
const LARGEST_PAGE = 3

export function page({ query }: Request, items: unknown[]): Reply {
  const number = Number(query.get('page[number]') ?? 1)
  const size = Math.min(Number(query.get('page[size]') ?? 20), LARGEST_PAGE)
  const pages = Math.max(1, Math.ceil(items.length / size))
  const pagination = {
    'current-page': number,
    'prev-page': number > 1 ? number - 1 : null,
    'next-page': number < pages ? number + 1 : null,
    'total-pages': pages,
    'total-count': items.length,
  }
  return { body: { data: items.slice((number - 1) * size, number * size), meta: { pagination } } }
}
