import { operandsOf } from '../../../ci/shell.js';
import { given, type Detect, type Reading } from '../ecosystem.js';
import { languageStep } from '../toolchain.js';

export const ruby: Detect = (folder) => {
  if (!folder.has('Gemfile')) return null;
  const source = folder.path('Gemfile');
  const declarations = ['Gemfile', ...folder.find(/^[^/]+\.gemspec$/)];
  const declaring = (gem: string) =>
    folder.whichSays(new RegExp(`["']${gem}[\\w-]*["']`), declarations);
  return {
    name: 'Bundler',
    action: /^ruby\/setup-ruby/,
    provides: (program) => program === 'bundle',
    read,
    toolchain: (jobs) => [
      languageStep(folder, jobs, {
        name: 'Ruby',
        uses: 'ruby/setup-ruby',
        inputs: ['ruby-version', 'ruby-version'],
        files: ['.ruby-version'],
        otherwise: { value: 'ruby', source },
      }),
    ],
    // The machine's own gems cannot be written in the sandbox.
    beforeSetup: 'bundle config set --local path vendor/bundle',
    setup: given(source, 'bundle install'),
    fix: [
      ...given(
        folder.has('.rubocop.yml') && declaring('rubocop'),
        'bundle exec rubocop --autocorrect',
      ),
      ...given(declaring('standard'), 'bundle exec standardrb --fix'),
    ].slice(0, 1),
    checks: [],
    tests: [
      ...given(
        folder.find(/^spec\/.*_spec\.rb$/).length > 0 && declaring('rspec'),
        'bundle exec rspec',
      ),
      ...given(folder.has('bin/rails') && folder.path('bin/rails'), 'bin/rails test'),
      ...given(folder.whichSays(/TestTask/, ['Rakefile']), 'bundle exec rake test'),
    ].slice(0, 1),
  };
};

function read(words: readonly string[]): Reading | null {
  const name = /^(?:bundle exec |(?:\.\/)?bin\/)(.*)/.exec(operandsOf(words).join(' '))?.[1] ?? '';
  if (/system|integration|e2e/.test(name)) return null;
  if (/^(rspec\b|rake$|(rake|rails) (.* )?(test|spec|default|ci)\b)/.test(name)) {
    return { role: 'test', name: 'test' };
  }
  if (/^(rake|rails) (db:|assets:|compile)/.test(name)) return { role: 'build', name };
  const writes = words.some((word) => /^(-a|-A|--auto-?correct.*|--fix)$/.test(word));
  const isCheck = /^(rake )?(rubocop|standard(rb)?|lint)\b/.test(name);
  return isCheck && !writes ? { role: 'check', name } : null;
}
