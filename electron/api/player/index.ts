export { follow, screen, surroundings } from './screen'
