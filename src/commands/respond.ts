import type { CommandName } from '../core/commands.js'
import type { CommentCommand, CommentRequest, NewComment, Reaction } from '../core/comment-commands.js'
import { asFailure, Failure } from '../core/failure.js'
import type { Host } from '../core/host.js'
import type { Options } from '../core/options.js'
import type { Result, SkipReason } from '../core/result.js'
import { resultOf } from '../lifecycle/run.js'
import { requestIn } from '../options/comment-request.js'
import { type Command, failedResult } from './command.js'
import { obey } from './comment-commands.js'

export const command: Command = { failsWith: 'bad-input', execute: respond }

/** The command whose report each comment gets. */
const REPORTS_AS: Record<CommentCommand, CommandName> = {
  deploy: 'auto',
  destroy: 'destroy',
  extend: 'extend',
  unlock: 'unlock',
  status: 'list',
  help: 'respond',
}

/** Nothing of the checkout is read until the comment's author is known to have write permission. */
async function respond(host: Host, options: Options, problems: string[]): Promise<Result> {
  const { context } = host
  const skipped = (skipReason: SkipReason, note?: string): Result =>
    resultOf({ context, options }, { status: 'skipped', skipReason, note })
  const { comment } = context
  const request = comment && (await requestIn(comment.body))
  if (!comment || !request) return skipped('no-command')

  const react = (reaction: Reaction): Promise<void> => host.announcer(options).react(comment, reaction)
  if (!(await mayCommand(host, options, comment))) {
    // There is no reply, so that outsiders cannot have Mayfly write on a pull request.
    await react('-1')
    return skipped('not-allowed', `${comment.author} has no write permission on this repository.`)
  }
  await react('eyes')
  const own = { ...options, command: REPORTS_AS[request.command], ttl: request.ttl ?? options.ttl }
  const obeying = obey(request)
  const result = await obeying
    .execute(host, own, problems)
    .catch((error: unknown) => failedResult(options, asFailure(error, obeying.failsWith)))
  if (!result.dryRun) await react(wasObeyed(request, result) ? '+1' : 'confused')
  return { ...result, request: { command: request.command, author: comment.author } }
}

async function mayCommand(host: Host, options: Options, { author }: NewComment): Promise<boolean> {
  const answer = await host.owners(options).mayWrite(author)
  if (answer.known) return answer.value
  throw new Failure(
    'bad-input',
    `GitHub could not tell whether ${author} has write permission, so the comment was not obeyed: ${answer.why}. ` +
      'Run this job again once GitHub can be asked.',
  )
}

function wasObeyed({ command }: CommentRequest, { status }: Result): boolean {
  if (status === 'absent' || status === 'destroyed') return command === 'destroy'
  return status !== 'failed' && status !== 'skipped'
}
