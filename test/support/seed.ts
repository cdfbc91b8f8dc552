import * as fc from 'fast-check'

// Property tests give the same cases on every run; SEED=123 tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1159) })
