import { testReadings } from './interleavings.js';

testReadings(201, 210);
