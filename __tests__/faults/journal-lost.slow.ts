import { allStrikes, testStrikes } from './strikes.js';

testStrikes((await allStrikes()).filter(({ journal }) => journal === 'lost'));
