import { compareRolls } from './costs'

console.log(JSON.stringify(await compareRolls()))
