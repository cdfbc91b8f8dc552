import type { Lesson } from '@backend/rules/study/book'
import { say, t } from '@/app'

export function hoursText(hours: number): string {
  return t('game.hours', { hours })
}

export function lessonsText(teaches: Lesson[]): string {
  return teaches
    .map(({ skill, rank, emphases }) => {
      const listed = say(emphases.map((emphasis) => ({ emphasis })))
      return `${say({ skill })}\u00a0${rank}${listed && ` (${listed})`}`
    })
    .join(' · ')
}

/** The reading under way: "Reading 2 · 126 h of 200". */
export function progressText(
  reading: number,
  { hoursInto, studyHours }: { hoursInto: number; studyHours: number },
): string {
  return t('library.study.progress', { reading, done: hoursInto, all: studyHours })
}
