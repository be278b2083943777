import { existsSync } from 'node:fs'

// A main step that leaves nothing to do removes its journal, and then nothing needs loading.
const journal = process.env.STATE_journal
if (journal && existsSync(journal)) await (await import('../step/post-step.js')).post(journal)
