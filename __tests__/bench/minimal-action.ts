import * as core from '@actions/core';
import { context, getOctokit } from '@actions/github';

// The yardstick: what any action pays to start and to ask GitHub one thing.
const { data } = await getOctokit(core.getInput('github-token')).rest.repos.get(context.repo);
core.setOutput('status', data.default_branch);
