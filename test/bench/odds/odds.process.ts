import { distributionOf } from '../../../electron/rules/dice/distribution'
import { baselineDistribution } from './baseline'

const ours = (rolled: number, kept: number) =>
  distributionOf({ pool: { rolled, kept, bonus: 0 }, explodeFrom: 10, emphasis: false })
const compute = process.argv[2] === 'ours' ? ours : baselineDistribution

const distributions: Float64Array[] = []
const start = performance.now()
for (let rolled = 1; rolled <= 10; rolled++) {
  for (let kept = 1; kept <= rolled; kept++) distributions.push(compute(rolled, kept))
}
const milliseconds = performance.now() - start

console.log(JSON.stringify({ milliseconds, distributions: distributions.map((each) => [...each]) }))
