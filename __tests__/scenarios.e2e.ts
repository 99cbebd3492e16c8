import { testBundle } from './github-sim/scenario/jest.js';

testBundle();
