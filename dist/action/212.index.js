"use strict";export const id=212,ids=[212],modules={34212:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{runHandoff:()=>runHandoff});var markdown=__webpack_require__(54285),perform=__webpack_require__(17528),failures=__webpack_require__(8112),
schemas=__webpack_require__(2503),actor=__webpack_require__(25768),github_issues=__webpack_require__(65039),paged_field=__webpack_require__(77827),wire=__webpack_require__(
4054);const candidateSchema=github_issues.j8.extend({id:schemas.YjP(),assignees:(0,wire.a9)(schemas.Ikc({id:schemas.YjP()})),assignments:(0,wire.a9)(schemas.Ikc(
{assignee:wire.eN}))}).transform(({assignments,...issue})=>({...issue,handedOff:assignments.some(({assignee})=>(0,actor.hV)(assignee)||assignee.login==="Copilot")}));
async function readLabelledIssues(github,label){const query=(0,wire.B9)("$label: String!, $after: String",`issues(states: OPEN, labels: [$label], first: 50, aft\
er: $after) {
      ${wire.nW}
      nodes {
        id ${github_issues.ov} assignees(first: 10) { nodes { id } }
        assignments: timelineItems(last: 50, itemTypes: [ASSIGNED_EVENT]) {
          nodes { ... on AssignedEvent { assignee { __typename ... on Bot { login } ... on User { login } } } }
        }
      }
    }`),schema=schemas.Ikc({repository:schemas.Ikc({issues:(0,wire.MY)(candidateSchema)})}),read=async after=>(await github.graphql(query,{label,after},schema,"\
issues: write")).repository.issues;return(await(0,paged_field.S4)(read)).nodes}async function findCloudAgent(github){const query=(0,wire.B9)("","suggestedActors\
(capabilities: [CAN_BE_ASSIGNED], first: 100) { nodes { login ... on Bot { id } } }"),schema=schemas.Ikc({suggestedActors:(0,wire.a9)(schemas.Ikc({login:schemas.
YjP(),id:schemas.YjP().optional()}))}),{suggestedActors}=await github.query(query,{},schema);return suggestedActors.find(({login})=>login===actor.oJ)?.id??null}
var people=__webpack_require__(8280),repository=__webpack_require__(90651),errors=__webpack_require__(87206),description=__webpack_require__(89271),words=__webpack_require__(
71670),run_host=__webpack_require__(69327);async function handoff(host){const{github}=host,settings=(0,run_host.Q)(host,(await(0,repository.N)(github)).settingsFile),
label=settings["handoff-label"];if(label===null)throw new errors.yo("command: handoff needs handoff-label, the label of the issues to hand off.");const issues=(await readLabelledIssues(
github,label)).filter(({handedOff})=>!handedOff);if(issues.length===0)return[];const agent=(await(0,people.n)(github)).bot?null:await findCloudAgent(github);if(agent===
null)throw new errors.yo("command: handoff needs github-token to be a user's token, of someone who may use Copilot's cloud agent here.");const writers=new people.
Rj(github),handOff=async issue=>{const labelings=issue.labelings.filter(one=>one.label.name.toLowerCase()===label.toLowerCase());if(!await(0,github_issues.kl)({
...issue,labelings},writers))return{outcome:"waiting",reason:"No writer has labelled it as it now stands."};const open=[];for(const number of(0,description.a)(issue.
body).dependsOn)(await(0,github_issues.QJ)(github,number)).state!=="done"&&open.push(`#${number}`);if(open.length>0)return{outcome:"waiting",reason:`It depends \
on ${(0,words.c3)(open)}.`};const assignees=[...issue.assignees.map(({id:id2})=>id2),agent];try{const write={kind:"assign",issue:issue.id,assignees};return(await(0,perform.
D)(host,settings,write)).shadowed?{outcome:"shadowed",reason:"Live mode would assign it to Copilot."}:{outcome:"assigned",reason:"Assigned to Copilot."}}catch(error){
if(error instanceof failures.P_)return{outcome:"refused",reason:error.message};throw error}},results=[];for(const issue of issues)results.push({issue:issue.number,
...await handOff(issue)});return results}async function runHandoff({host}){const issues=await handoff(host),assigned=issues.filter(({outcome})=>outcome==="assig\
ned"),reason=`Handed off ${(0,words.U9)(assigned.length,"issue")}.`;for(const{issue,reason:why}of issues)host.log.info(`#${issue}: ${why}`);const lines=issues.map(
({issue,reason:why})=>`#${issue}: ${(0,markdown.mG)(why)}`);return{status:"success",reason,outputs:{result:{issues}},summary:(0,markdown.qN)(reason,(0,markdown.
e5)(lines))}}}),65039:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E3:()=>readLinkedIssues,QJ:()=>readDependency,
hn:()=>findPlannedIssue,j8:()=>issueSchema,kl:()=>isLabelledByWriter,ov:()=>ISSUE_FIELDS});var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(2503),_posts_description_section_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
17739),_manifest_description_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(89271),_posts_marker_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(85177),
_failures_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(8112),_wire_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(4054);const ISSUE_FIELDS=`number t\
itle body lastEditedAt author ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1} editor ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1}
  renames: timelineItems(last: 20, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1} } }
  }
  labelings: timelineItems(last: 20, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { createdAt label { name } actor ${_wire_js__WEBPACK_IMPORTED_MODULE_3__.W1} } }
  }`,issueSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({number:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),title:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),body:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),lastEditedAt:_wire_js__WEBPACK_IMPORTED_MODULE_3__.kB.nullable(),author:_wire_js__WEBPACK_IMPORTED_MODULE_3__.eN,editor:_wire_js__WEBPACK_IMPORTED_MODULE_3__.
eN,renames:(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.a9)(zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({createdAt:_wire_js__WEBPACK_IMPORTED_MODULE_3__.kB,actor:_wire_js__WEBPACK_IMPORTED_MODULE_3__.
eN})),labelings:(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.a9)(zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({createdAt:_wire_js__WEBPACK_IMPORTED_MODULE_3__.kB,label:zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({name:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()}),actor:_wire_js__WEBPACK_IMPORTED_MODULE_3__.eN}))});async function isLabelledByWriter(issue,writers){const{editor,
lastEditedAt,renames,labelings}=issue,bodyEdits=lastEditedAt?[{actor:editor,createdAt:lastEditedAt}]:[];let trustedSince=0;for(const edit of[...renames,...bodyEdits])
await writes(edit.actor,writers)||(trustedSince=Math.max(trustedSince,edit.createdAt));for(const labeling of labelings)if(labeling.createdAt>=trustedSince&&await writes(
labeling.actor,writers))return!0;return!1}async function writes({bot,login},writers){return!bot&&await writers.has(login)}async function readLinkedIssues(github,writers,pr){
const query=(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.B9)("$pr: Int!",`pullRequest(number: $pr) { closingIssuesReferences(first: 10) { nodes { ${ISSUE_FIELDS} } \
} }`),schema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({pullRequest:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({closingIssuesReferences:(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.
yJ)(issueSchema)})}),{pullRequest}=await github.query(query,{pr},schema),vouched=[];for(const issue of pullRequest.closingIssuesReferences){const{number,title,body}=issue;
(await writes(issue.author,writers)||await isLabelledByWriter(issue,writers))&&vouched.push({number,title,body})}return vouched}const listedIssue=zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({number:zod__WEBPACK_IMPORTED_MODULE_4__.aig(),body:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().nullish(),user:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({login:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),type:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()}).nullable()});async function findPlannedIssue(github,writers,{pr,finding,since}){const params={state:"all",since:new Date(
since).toISOString()},issues=await github.list("GET /issues",params,zod__WEBPACK_IMPORTED_MODULE_4__.YOg(listedIssue));for(const{number,body,user}of issues){const marker=(0,_posts_marker_js__WEBPACK_IMPORTED_MODULE_1__.
gY)(body??"");if(marker?.kind==="issue"&&marker.pr===pr&&marker.finding===finding&&user&&(user.type==="Bot"||await writers.has(user.login)))return number}return null}
async function readDependency(github,number){const query=(0,_wire_js__WEBPACK_IMPORTED_MODULE_3__.B9)("$number: Int!",`issueOrPullRequest(number: $number) {
      ... on PullRequest { prState: state body }
      ... on Issue { issueState: state body }
    }`),schema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({issueOrPullRequest:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({prState:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),
issueState:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),body:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()})}),found=await github.query(query,{number},schema).catch(
(0,_failures_js__WEBPACK_IMPORTED_MODULE_2__.l6)(404));if(!found)return{state:"missing",dependsOn:[]};const{prState,issueState,body}=found.issueOrPullRequest;return prState===
"CLOSED"?{state:"abandoned",dependsOn:[]}:(prState??issueState)!=="OPEN"?{state:"done",dependsOn:[]}:{state:"open",dependsOn:(0,_manifest_description_js__WEBPACK_IMPORTED_MODULE_0__.
a)((0,_posts_description_section_js__WEBPACK_IMPORTED_MODULE_5__.qJ)(body)).dependsOn}}}),8280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DU:()=>readRequestedTeams,Rj:()=>Writers,n:()=>readViewer});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2503),_model_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87206),_failures_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8112),_wire_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
4054);const access=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({permission:zod__WEBPACK_IMPORTED_MODULE_2__.YjP()});class Writers{github;known=new Map([["ghost",!1]]);constructor(github){
this.github=github}async has(login){const known=this.known.get(login);if(known!==void 0)return known;const found=await this.github.find("GET /collaborators/{log\
in}/permission",{login},access).catch(error=>{throw error instanceof _failures_js__WEBPACK_IMPORTED_MODULE_0__.P_&&error.status===403?new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__.
yo(`GitHub does not tell this token whether ${login} has write access, so it is not known who may give commands. Use the token of an App, or of a user who can p\
ush to the repository.`):error}),writes=["admin","write"].includes(found?.permission??"");return this.known.set(login,writes),writes}}async function readViewer(github){
const schema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({viewer:_wire_js__WEBPACK_IMPORTED_MODULE_1__.eN});return(await github.graphql("query { viewer { __typename lo\
gin databaseId } }",{},schema)).viewer}async function readRequestedTeams(github,pr){return(await github.find("GET /pulls/{pull_number}/requested_reviewers",{pull_number:pr},
zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({teams:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({slug:zod__WEBPACK_IMPORTED_MODULE_2__.YjP()}))})))?.
teams.map(({slug})=>slug)??[]}})};
