export { advance, preview, setDate } from './advance'
export { addReminder, reminders, removeReminder, updateReminder } from './reminders'
export { addStipend, removeStipend, stipends, updateStipend } from './stipends'
export { upcoming } from './upcoming'
