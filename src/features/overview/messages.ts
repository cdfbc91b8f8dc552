import type { Messages } from '@phrases/catalogue'

export default { title: ['Overview', 'Vue d’ensemble'] } satisfies Messages
