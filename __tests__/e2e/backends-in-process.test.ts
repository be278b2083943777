// The stores that need no server of their own. A second file, so that jest can run the two halves side by side.
import { testDeadLock } from '../support/stores/entry-locks.js'
import { STORES } from '../support/stores/index.js'
import { tellStory } from '../support/stores/story.js'

for (const row of STORES.filter(({ tools }) => tools.length === 0)) tellStory(row, testDeadLock)
