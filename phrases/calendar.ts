// How a stored day is written as a date, for the fields that edit one.
export {
  dateOf,
  dayOf,
  DAYS_IN_MONTH,
  DAYS_IN_YEAR,
  LAST_YEAR,
  MONTHS,
  SEASONS,
} from '../electron/rules/calendar/calendar'
