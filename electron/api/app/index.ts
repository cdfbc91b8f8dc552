export { close, create, open, setPreferences, state, forget, trySample } from './files'
export { folder } from './folders'
