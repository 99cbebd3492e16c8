import { fromSource } from './action/from-source.js';
import { testPart } from './github-sim/scenario/jest.js';

testPart(4, fromSource);
