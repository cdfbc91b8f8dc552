export {
  close,
  create,
  dismissTrouble,
  open,
  setPreferences,
  state,
  forget,
  trySample,
} from './files'
export { folder } from './folders'
