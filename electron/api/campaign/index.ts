export { get, names, skills, people, update } from './settings'
export { describeModifiers, modifierChoices } from './modifiers'
