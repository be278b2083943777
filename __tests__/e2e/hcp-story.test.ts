import { hcpRow } from '../support/hcp/rows.js'
import { tellStory } from '../support/stores/story.js'

tellStory(hcpRow('remote', 'local'))
tellStory(hcpRow('cloud', 'remote'))
