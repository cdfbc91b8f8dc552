import { z } from 'zod'
import { phrase, type Phrase } from '../phrase'

/** EQ-1, from worst to best. */
export const GRADES = ['poor', 'normal', 'superior', 'excellent', 'luxurious', 'legendary'] as const
export const Grade = z.enum(GRADES)
export type Grade = z.infer<typeof Grade>

/** The net quality points of each grade; null where it has no bound. */
export const GRADE_POINTS = {
  poor: { least: null, most: -1 },
  normal: { least: 0, most: 0 },
  superior: { least: 1, most: 1 },
  excellent: { least: 2, most: 3 },
  luxurious: { least: 4, most: 6 },
  legendary: { least: 7, most: null },
} as const satisfies Record<Grade, { least: number | null; most: number | null }>

export const PRICE_FACTORS = {
  poor: 0.5,
  normal: 1,
  superior: 5,
  excellent: 10,
  luxurious: 20,
  legendary: null,
} as const satisfies Record<Grade, number | null>

export function gradeOf(points: number): Grade {
  return GRADES.find((grade) => points <= (GRADE_POINTS[grade].most ?? Infinity)) ?? 'legendary'
}

/** EQ-1, EQ-6, in zeni. Null for what has no price: a legendary item, or one that is never sold. */
export function priceAt(basePrice: number | null, grade: Grade): number | null {
  const factor = PRICE_FACTORS[grade]
  if (basePrice === null || factor === null) return null
  return basePrice === 0 ? 0 : Math.max(1, Math.floor(basePrice * factor))
}

export function gradeName(grade: Grade): Phrase {
  return phrase(`equipment.grade.${grade}`)
}
