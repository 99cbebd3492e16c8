import { digest } from '../text/digest.js';
import { withoutSection } from './description-section.js';

/** Names one version of a post. Our own section of the description is no edit. */
export function keyOf({ id, body }: { readonly id: string; readonly body: string }): string {
  return digest([id, withoutSection(body).trim()], 12);
}
