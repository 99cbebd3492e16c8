import { expect, test } from '@jest/globals';
import { estimateMonth } from '../../src/cli/init/schedule.js';
import { monthOf, written } from '../bench/month.js';

test.each([{ CI: 8 }, { Lint: 2, CI: 8 }])(
  "init's estimate is what the month takes in the simulator, with %j",
  async (workflows) => {
    const { minutes, dollars } = await monthOf(written({ isPrivate: true }, workflows), workflows);
    const estimate = estimateMonth(Object.keys(workflows).length);
    expect(estimate).toEqual({ minutes, dollars: expect.closeTo(dollars) });
    expect(minutes).toBeLessThanOrEqual(1490);
    expect(dollars).toBeLessThanOrEqual(3);
  },
  600_000,
);
