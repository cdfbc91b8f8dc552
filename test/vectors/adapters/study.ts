import { rankCost } from '../../../electron/rules/character/costs'
import { authorsLimit } from '../../../electron/rules/study/authors'
import { readingsOf, Thoroughness } from '../../../electron/rules/study/book'
import { HoursPerDay, schedule } from '../../../electron/rules/study/plan'
import { quickestRoute } from '../../../electron/rules/study/quickest'
import { purchaseLimits } from '../../../electron/rules/study/rights'

const progressOf = ({ thoroughness, hoursLogged = 0 }) => ({
  thoroughness: Thoroughness.parse(thoroughness),
  quarters: hoursLogged * 4,
})

export default {
  'study.course': ({ book, skills: given, steps }) => {
    const teaches = Object.entries(book.teaches).map(([skill, rank]) => ({
      skill,
      rank,
      emphases: [],
    }))
    const course = { ...progressOf(book), title: '', teaches, bought: new Map() }
    const skills = { ...given }
    const allowed = []
    let xpSpent = 0
    for (const { hours = 0, buy: skill } of steps) {
      course.quarters += hours * 4
      if (!skill) continue
      const rank = (skills[skill] ?? 0) + 1
      allowed.push(purchaseLimits(course, { skill, rank }).length === 0)
      if (!allowed.at(-1)) continue
      skills[skill] = rank
      xpSpent += rankCost('skill', rank)
      course.bought.set(skill, (course.bought.get(skill) ?? 0) + 1)
    }
    return { allowed, readings: readingsOf(course), skills, xpSpent }
  },
  'study.authors': ({ authors }) => {
    const ranks = authors.map((skills) => ({ skills, emphases: {} }))
    const skills = authors.flatMap(Object.keys).filter((skill) => skill !== 'teaching')
    return {
      limits: Object.fromEntries(skills.map((skill) => [skill, authorsLimit(ranks, skill)])),
    }
  },
  'study.plan': ({ hoursPerDay, queue }) => {
    const books = queue.map((book, bookId) => ({ bookId, ...progressOf(book) }))
    return {
      endsAfterDays: schedule(books, HoursPerDay.parse(hoursPerDay) * 4).map(
        ({ endsAfterDays }) => endsAfterDays,
      ),
    }
  },
  'study.quickest': ({ from, to, books }) => {
    const route = quickestRoute(
      books.map((book) => ({ ...progressOf(book), rank: book.rank, bought: 0 })),
      from,
      to,
    )
    return route ? { hours: route.quarters / 4, xp: route.xp } : { refused: true }
  },
}
