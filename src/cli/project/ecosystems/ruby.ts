import { type Detect, firstOf, given } from '../ecosystem.js';
import { languageStep } from '../toolchain.js';

export const ruby: Detect = (folder, jobs) => {
  if (!folder.has('Gemfile')) return null;
  const source = folder.path('Gemfile');
  const declarations = ['Gemfile', ...folder.find(/^[^/]+\.gemspec$/)];
  const declaring = (gem: string) =>
    folder.whichSays(new RegExp(`["']${gem}[\\w-]*["']`), declarations);
  return {
    name: 'Bundler',
    inCi: /^ruby\/setup-ruby|^(bundle|rake|ruby)$/,
    toolchain: [
      languageStep(folder, jobs, {
        name: 'Ruby',
        uses: 'ruby/setup-ruby',
        inputs: ['ruby-version', 'ruby-version'],
        files: ['.ruby-version'],
        otherwise: { value: 'ruby', source },
      }),
    ],
    // The machine's own gems cannot be written in the sandbox.
    setup: given(source, 'bundle config set --local path vendor/bundle\nbundle install'),
    isInstalled: 'bundle check',
    fix: firstOf(
      given(
        folder.has('.rubocop.yml') && declaring('rubocop'),
        'bundle exec rubocop --autocorrect',
      ),
      given(declaring('standard'), 'bundle exec standardrb --fix'),
    ),
    verify: firstOf(
      given(
        folder.find(/^spec\/.*_spec\.rb$/).length > 0 && declaring('rspec'),
        'bundle exec rspec',
      ),
      given(folder.has('bin/rails') && folder.path('bin/rails'), 'bin/rails test'),
      given(folder.whichSays(/TestTask/, ['Rakefile']), 'bundle exec rake test'),
    ),
  };
};
