export * as app from './app'
export * as campaign from './campaign'
export * as history from './history'
export * as ledgers from './ledgers'
