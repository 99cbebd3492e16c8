import { type Detect, given } from '../ecosystem.js';
import { languageStep } from '../toolchain.js';

export const go: Detect = (folder, jobs) => {
  if (!folder.has('go.mod')) return null;
  const source = folder.path('go.mod');
  return {
    name: 'Go',
    inCi: /^actions\/setup-go@|^go$/,
    toolchain: [
      languageStep(folder, jobs, {
        name: 'Go',
        uses: 'actions/setup-go',
        inputs: ['go-version', 'go-version-file'],
        files: ['go.mod'],
        otherwise: { value: 'stable', source },
        more: { cache: false },
      }),
    ],
    setup: given(source, 'go mod download'),
    fix: given(source, 'gofmt -w .'),
    verify: given(source, 'go test ./...'),
  };
};
