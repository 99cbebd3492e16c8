import { testInterleavings } from './interleavings.js';

testInterleavings(1, 3);
