export { fold } from '../electron/rules/fold'
