import { inFreshProcess, type Benchmark } from '../harness'

// Both sides run in one new process: after the other benchmarks, whose dice are seeded, the engine
// compiles `throwDice` for both kinds of dice, and it is up to twice as slow.
const rolls: Benchmark = async () => inFreshProcess('rolls')

export default rolls
