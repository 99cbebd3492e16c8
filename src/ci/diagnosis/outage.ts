import { anyOf } from './causes.js';

/** Places where a message names the host that it could not reach. */
const BEFORE_A_HOST = anyOf(
  /\b(?:https?|wss?|tcp|ssh|git|postgres\w*|mysql|redis|mongodb|amqp):\/\/(?:[^\s/@]{1,100}@)?/,
  /\b(?:ENOTFOUND|EAI_AGAIN|UnknownHostException:|getaddrinfo for|resolve host(?:name)?:?) |\blookup (?=\S+(?: on |:))/,
  /\bhost(?: ?name)?(?:[=:] ?| (?=['"]))|\bconnect\w* to (?=[\w-]+\.\w)/,
  /\b(?:to|tcp) (?=[\w.-]{1,100}(?::\d| port \d))/,
);
const HOST = new RegExp(`(?:${BEFORE_A_HOST.source})['"]?([a-z][\\w.-]{0,100})`, 'gi');

/** The job's own machine and network, and names that are made up for tests. */
const OWN_ADDRESS =
  /localhost|\b127\.0\.0\.1\b|\b0\.0\.0\.0|::1\b|\.sock\b|\w\.(?:test|invalid|local|svc|internal)(?![\w.-])/i;
/**
 * A private address belongs to a service container, unless the line also names a remote host behind
 * a proxy or a mirror.
 */
const PRIVATE_ADDRESS =
  /(?<![\w.-])(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+(?![\w.-])/;
/** The near end of a socket and the name server are local whoever the other party is. */
const NOT_THE_PARTY = /[\d.]{7,15}:\d+->|(?:[\d.]{7,15}|\[::1\]):53\b/g;
const HELP_LINK = /\b(?:see|visit|more|details|refer|docs?)\b[\w :]{0,20}https?:\S+/gi;

/** The host that a line says the job was talking to. A host name without a dot is a service container. */
export function partyIn(text: string): 'own' | 'remote' | undefined {
  const said = text.replace(NOT_THE_PARTY, '').replace(HELP_LINK, '');
  if (OWN_ADDRESS.test(said)) return 'own';
  const hosts = [...said.matchAll(HOST)].map(([, host = '']) => host.replace(/\.+$/, ''));
  const dotted = hosts.filter((host) => host.includes('.'));
  if (dotted.some((host) => !/\b(?:example\.|mock\b|fake\b)/i.test(host))) return 'remote';
  return hosts.length > dotted.length || PRIVATE_ADDRESS.test(said) ? 'own' : undefined;
}

const STATUS = /(?:408|429|50[0234]|52\d|530)(?![\w/%-]|[.,:]\d| (?:[kmg]i?b|ms|bytes)\b)/.source;

/** Symptoms that only a network, a server or a contended machine can have. */
const SURE_SYMPTOM = anyOf(
  // Names
  /\b(?:EAI_AGAIN|ENOTFOUND)\b|(?:not|n't|unable to|failed to) (?:be )?(?:resolve|lookup) (?:host|proxy|address)|name ?resolution|failure resolving|\bdns (?:error|lookup|resolution)/,
  /(?:name|host|service)\b.{0,30}\b(?:not known|not be resolved)|no such host|UnknownHost|server misbehaving/,
  // Connections and transfers
  /\bE(?:CONN(?:RESET|ABORTED)|(?:SOCKET)?TIMEDOUT|(?:NET|HOST)UNREACH)\b|ERR_(?:SOCKET|CONNECT|HEADERS|BODY)_TIMEOUT|UND_ERR_SOCKET|no route to host/,
  /\b(?:connection|socket|network|remote (?:end|host)|peer|handshake)(?: \w+){0,2}[ _]?(?:reset|time[d ]{0,2}out|abort|broken|fail|closed (?:by|before|pre|un|con|without)|forcibly|lost|h[au]ng up|unreachable|terminat)|\b(?:network|socket) ?(?:error|exception)|(?:^|: )fetch failed$/,
  /\b(?:connect|read|request|open|i\/o|client)[ .]?time[d ]{0,2}out|HttpClient\.Timeout|\bcurl(?::| error)? \(?(?:6|7|18|28|35|52|55|56|92)\b/,
  /early EOF|unexpected disconnect|Incomplete ?Read|empty reply|stream error: stream|GOAWAY|\b(?:SSL|TLS|GnuTLS).{0,40}(?:SYSCALL|EOF|recv error|non-properly|bad record)|EOF occurred|before secure TLS/,
  // Servers
  /bad ?gateway|(?:service|server|backend)s?(?: \w+){0,2} ?(?:un|n't |not )available|gateway ?time-?out|internal ?server ?error|from (?:an )?intermediary/,
  new RegExp(
    `(?:\\b(?:HTTP(?:/[\\d.]+|Error)?|status(?:[ _]?code)?|response(?: code)?|returned|responded with|error|too many)[ :='"(]{1,4}|\\bcode E|_FETCH_)${STATUS}|\\b${STATUS} Server Error`,
  ),
  /too ?many ?requests|rate[ -]?limit(?:ed|.{0,20}(?:exceeded|reached|hit))|(?:exceeded|reached|hit).{0,30}rate[ -]?limit|(?:request rate|rate exceeded)\b|Throttl(?:ed|ingException)/,
  // A mirror in the middle of an update, or a resource that another process has locked
  /hash sum mismatch|mirror sync|(?:all|any) mirror|could not get lock|(?:resource|text file) busy/,
);

/** Symptoms that the project's own code can have too. */
const VAGUE_SYMPTOM = anyOf(
  /(?<!test )\btime[d ]{0,2}out\b(?![=-]|:? \d+$| waiting| retrying)|TimeoutE|deadline exceeded|\bEOF\b|\bpremature|broken pipe|unavailable|unreachable|overloaded|temporar(?:y (?:error|fail)|ily)|try again later/,
  /(?:connection |CONN)refused|\b(?:not|n't|unable to|failed to|error|attempts to) (?:be )?(?:connect|reach|establish|sending request)|trouble with your network|after \d+ (?:attempts|retries|tries)|(?:max\w*|too many) retries|server.{0,20}(?:error|fail)/,
  new RegExp(`(?:[:-] |\\(|\\b(?:with|got|code) |https?:\\S{1,300} )${STATUS}`),
);

const TRANSFER =
  /download|upload|\b(?:pull|push|clon)(?:e|ed|ing)?\b(?! request)|\bregistry|\bmirror|:443\b|port[ =]443\b/i;
const REQUEST =
  /request|respon|fetch|connect|transfer|reach|retriev|access|\b(?:get|head|post|put|read|reading|import|dial)\b/i;

/**
 * Whether the line shows a failure that a rerun may not meet. A vague symptom needs a second sign:
 * a transfer, a request to a remote host, or what the caller knows from the lines around it.
 */
export function isOutage(text: string, isKnownRemote = false): boolean {
  const isSure = SURE_SYMPTOM.test(text);
  if (!isSure && !VAGUE_SYMPTOM.test(text)) return false;
  if (partyIn(text) === 'own') return false;
  return isSure || isKnownRemote || TRANSFER.test(text) || isRemoteRequest(text);
}

export function isRemoteRequest(text: string): boolean {
  return partyIn(text) === 'remote' && (REQUEST.test(text) || TRANSFER.test(text));
}

export function isOwnServiceDown(text: string): boolean {
  return (SURE_SYMPTOM.test(text) || VAGUE_SYMPTOM.test(text)) && partyIn(text) === 'own';
}
