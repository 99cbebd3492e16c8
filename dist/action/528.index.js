"use strict";export const id=528,ids=[528],modules={17528:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P:()=>Performer,
D:()=>writeToRepository});var failures=__webpack_require__(8112),schemas=__webpack_require__(2503);function mutation(name,fields="clientMutationId"){return`muta\
tion($input: ${`${name.charAt(0).toUpperCase()}${name.slice(1)}Input`}!) { result: ${name}(input: $input) { ${fields} } }`}async function sendRepositoryWrite(github,write){
switch(write.kind){case"assign":{const input={assignableId:write.issue,actorIds:write.assignees},text=mutation("replaceActorsForAssignable");await github.graphql(
text,{input},schemas.L5J(),"issues: write");return}case"edit-issue":{const{issue,body}=write;if((await github.rest("GET /issues/{issue}",{issue},issueOrPr)).pull_request)
throw new failures.P_(422,`#${issue} is a pull request, not an issue.`);await github.write("PATCH /issues/{issue}",{issue,body});return}case"label":await github.
write("POST /issues/{pr}/labels",{pr:write.pr,labels:[write.label]});return;case"open-pr":{const{title,body,head,base,draft}=write;return github.rest("POST /pul\
ls",{title,body,head,base,draft},openedPr)}}}const issueOrPr=schemas.Ikc({pull_request:schemas.L5J().optional()}),openedPr=schemas.Ikc({number:schemas.aig(),html_url:schemas.
YjP()}).transform(({number,html_url:url})=>({number,url}));var actor=__webpack_require__(25768),description_section=__webpack_require__(42875);const PULL_REQUESTS="\
pull-requests: write",COPILOT_REFUSALS={ACTOR_INELIGIBLE:"The token's account is not eligible for Copilot's reviews.",REPOSITORY_INELIGIBLE:"The repository is n\
ot eligible for Copilot's reviews."};async function requestCopilot(github,pullRequestId){const text=mutation("requestCopilotCodeReview","success failureReason"),
schema=schemas.Ikc({result:schemas.Ikc({success:schemas.zMY().nullable(),failureReason:schemas.YjP().nullable()})}),reply2=await github.graphql(text,{input:{pullRequestId}},
schema,PULL_REQUESTS),{success,failureReason}=reply2.result;if(!(success||failureReason==="REQUEST_CONFLICT"))throw failureReason==="NO_QUOTA_REMAINING"?new failures.
Pv(422,"Copilot's quota is spent."):new failures.P_(422,COPILOT_REFUSALS[failureReason??""]??`Copilot refused: ${failureReason??"no reason given"}.`)}async function withdrawCopilot(github,pr){
const reviewers=[`${actor.fu}[bot]`];try{await github.write("DELETE /pulls/{pr}/requested_reviewers",{pr:pr.number,reviewers})}catch(error){if(!(error instanceof
failures.P_&&error.status===422))throw error;await keepAllButCopilot(github,pr.id)}}const REQUESTS=`query($id: ID!) { node(id: $id) { ... on PullRequest { revie\
wRequests(first: 100) {
  totalCount
  nodes { requestedReviewer { __typename ... on User { id } ... on Bot { id login } ... on Team { id } } }
} } } }`,reviewer=schemas.Ikc({__typename:schemas.YjP(),id:schemas.YjP(),login:schemas.YjP().optional()}),allRequests=schemas.Ikc({node:schemas.Ikc({reviewRequests:schemas.
Ikc({totalCount:schemas.aig(),nodes:schemas.YOg(schemas.Ikc({requestedReviewer:reviewer}))}).refine(({totalCount,nodes})=>totalCount===nodes.length)})});async function keepAllButCopilot(github,id2){
const{data}=allRequests.safeParse((await github.partialGraphql(REQUESTS,{id:id2})).data);if(!data)throw new failures.P_(422,"Copilot must be taken off the revie\
wers by hand, since the token cannot see them all.");const kept=data.node.reviewRequests.nodes.map(({requestedReviewer})=>requestedReviewer).filter(({login})=>login!==
actor.fu),idsOf=type=>kept.filter(one=>one.__typename===type).map(one=>one.id),input={pullRequestId:id2,userIds:idsOf("User"),botIds:idsOf("Bot"),teamIds:idsOf(
"Team"),union:!1};await github.graphql(mutation("requestReviews"),{input},schemas.L5J(),PULL_REQUESTS)}var pr_conversation=__webpack_require__(24461);const writes_PULL_REQUESTS="\
pull-requests: write";async function sendWrite(github,{repo,pr,head,requestedReviewers,threads},write){const mutate=async(name,input,permission=writes_PULL_REQUESTS)=>{
await github.graphql(mutation(name),{input},schemas.L5J(),permission)},pull={pr:pr.number};switch(write.kind){case"reply":return reply(github,pr.number,threads.
find(({id:id2})=>id2===write.thread),write.body);case"resolve":return resolveThread(github,write.thread);case"comment":return mutate("addComment",{subjectId:pr.
id,body:write.body});case"edit-comment":return mutate("updateIssueComment",{id:write.comment,body:write.body});case"acknowledge":return mutate("addReaction",{subjectId:write.
comment,content:pr_conversation.R3});case"minimize":return mutate("minimizeComment",{subjectId:write.comment,classifier:"RESOLVED"});case"request-copilot":return requestedReviewers.
some(actor.A1)&&await withdrawCopilot(github,pr),requestCopilot(github,pr.id);case"request-review":return github.write("POST /pulls/{pr}/requested_reviewers",{...pull,
reviewers:[write.login]});case"rerun":{const{run,jobs}=write;return jobs==="all"?github.write("POST /actions/runs/{run}/rerun",{run}):jobs==="failed"?github.write(
"POST /actions/runs/{run}/rerun-failed-jobs",{run}):github.write("POST /actions/jobs/{job}/rerun",{job:jobs})}case"file-issue":return github.write("POST /issues",
{title:write.title,body:write.body});case"describe":{const body=(0,description_section.iG)(pr.body,write.section);return github.write("PATCH /pulls/{pr}",{...pull,
body})}case"update-branch":return github.write("PUT /pulls/{pr}/update-branch",{...pull,expected_head_sha:head.sha}).catch(nameWorkflowPermission);case"merge":return github.
write("PUT /pulls/{pr}/merge",{...pull,sha:head.sha,merge_method:write.method}).catch(nameWorkflowPermission);case"enqueue":{const input={pullRequestId:pr.id,expectedHeadOid:head.
sha};return mutate("enqueuePullRequest",input,"contents: write")}case"delete-branch":{const update={name:`refs/heads/${head.ref}`,beforeOid:head.sha,afterOid:"0".
repeat(40)};return mutate("updateRefs",{repositoryId:repo.id,refUpdates:[update]},"contents: write")}case"ready":return mutate("markPullRequestReadyForReview",{
pullRequestId:pr.id},"contents: write")}}async function resolveThread(github,threadId){const text=mutation("resolveReviewThread","thread { isResolved }"),schema=schemas.
Ikc({result:schemas.Ikc({thread:schemas.Ikc({isResolved:schemas.zMY()})})}),{result}=await github.graphql(text,{input:{threadId}},schema,"contents: write").catch(
error=>{throw error instanceof failures.cb?new failures.cb("contents: write",writes_PULL_REQUESTS):error});if(!result.thread.isResolved)throw new failures.P_(422,
"GitHub left the thread open.")}async function reply(github,pr,thread,body){const comment=/#discussion_r(\d+)$/.exec(thread?.comments[0].url??"")?.[1];if(!comment)
throw new failures.P_(404,"The thread's first comment was not found.");await github.write("POST /pulls/{pr}/comments/{comment}/replies",{pr,comment,body}).catch(
error=>{throw error instanceof failures.P_&&/pending review/i.test(error.message)?new failures.P_(error.status,"The token's user has a pending review on this PR\
, and must submit or discard it first."):error})}const WORKFLOW_PERMISSION=`The change touches a workflow file, which takes an App or token with the "workflows:\
 write" permission. A job's own token cannot have it.`,CHECK_TIMED_OUT=/unable to determine if workflow can be created or updated/i;function nameWorkflowPermission(error){
throw error instanceof failures.P_&&!CHECK_TIMED_OUT.test(error.message)&&/workflow/i.test(error.message)&&/permission|scope/i.test(error.message)?new failures.
P_(error.status,WORKFLOW_PERMISSION):error}var errors=__webpack_require__(87206),attempts=__webpack_require__(6574);function intentionsOf({needs,repairs,effects,
closing}){return[...needs.map(workFor),...repairs.map(({item,tools})=>`try ${tools.map(tool=>TOOL_NAMES[tool]).join(", then ")} on: ${oneLine(item.title,100)}`),
...[...effects.flat(),...closing].map(({summary})=>summary)]}function workFor(need){switch(need.kind){case"gate-run":return`run ${oneLine(need.args.command)}`;case"\
judgment":return`have the agent judge ${count(need.args.gates.length,"gate")}`;case"reproduction":return`run what failed in ${oneLine(need.args.job?.name??"an o\
utside check")}, to reproduce it`;case"review":return"have the agent review the PR";default:return`read more from GitHub (${need.kind})`}}function verbatim(write){
switch(write.kind){case"push":return`${write.commit.message}
${write.commit.diff}`;case"reply":case"comment":case"edit-comment":return write.body;case"file-issue":return`${write.title}

${write.body}`;case"describe":return write.section;default:return JSON.stringify(write)}}function visibleText(write){return"body"in write?write.body.replace(/^<!--.*\n/,
""):""}const created=schemas.Ikc({sha:schemas.YjP()});async function createSignedCommit(github,commit,{baseTree,changes}){const create=async(what,params)=>(await github.
rest(`POST /git/${what}`,params,created)).sha,entries=[];for(const{path,mode,content}of changes){const sha2=Buffer.isBuffer(content)?await create("blobs",{content:content.
toString("base64"),encoding:"base64"}):content;entries.push({path,mode,sha:sha2,type:mode==="160000"?"commit":"blob"})}const tree=entries.length>0?await create(
"trees",{base_tree:baseTree,tree:entries}):baseTree;if(tree!==commit.tree)throw new failures.P_(422,"GitHub built another tree than the one that was verified.");
const{sha,verification}=await github.rest("POST /git/commits",{message:commit.message,tree,parents:commit.parents},created.extend({verification:schemas.Ikc({verified:schemas.
zMY()})}));if(!verification.verified)throw new failures.P_(422,"GitHub did not sign the commit. It signs for an App's token.");return sha}function fastForward(github,branch,sha){
return github.write("PATCH /git/refs/{ref}",{ref:`heads/${branch}`,sha,force:!1})}var words=__webpack_require__(71670);async function push(request){const{checkout,
snapshot}=request,{ref,sha:expected}=snapshot.head,{sha,failure}=await(snapshot.rules.signatures?pushSigned(request):pushWithGit(request));if(!failure)return{outcome:"\
done",detail:sha};const tip=await checkout.tipOf(ref);if(tip===sha)return{outcome:"done",detail:sha};if(tip!==expected)return{outcome:"head-moved",detail:tip??""};
throw failure}async function pushWithGit({checkout,snapshot:{head},commit:{sha}}){const ref=`refs/heads/${head.ref}`,lease=`--force-with-lease=${ref}:${head.sha}`,
result=await checkout.git(["push","--porcelain",lease,"origin",`${sha}:${ref}`]),output=`${result.stdout.toString()}
${result.stderr}`;return{sha,failure:result.exitCode===0?null:gitFailure(output)}}function gitFailure(output){return/refusing to allow .* workflow/i.test(output)?
new failures.P_(403,WORKFLOW_PERMISSION):/\[remote rejected\]/.test(output)?new failures.P_(422,(0,words.TN)(output.replace(/^(To|Done|error:).*/gm,""),400)):/Permission to .* denied|Write access .* not granted|error: 403/.
test(output)?new failures.cb("contents: write"):new errors.ad(`git push failed: ${(0,words.TN)(output)}`)}async function pushSigned({github,checkout,snapshot:{head},
commit}){const[,base]=commit.parents,unlikeBase=base?(await checkout.changes(base,commit.tree)).map(({path})=>path):null,changes=[];for(const{path,mode,object,change}of await checkout.
changes(head.sha,commit.tree)){const onGitHub=mode==="160000"||unlikeBase?.includes(path)===!1,content=change==="deleted"?null:onGitHub?object:await checkout.blob(
object);changes.push({path,mode,content})}const baseTree=await checkout.treeOf(head.sha),sha=await createSignedCommit(github,commit,{baseTree,changes});try{if(await checkout.
tipOf(head.ref)!==head.sha)throw new failures.P_(409,"The head has moved.");return await fastForward(github,head.ref,sha),{sha,failure:null}}catch(error){if(error instanceof
failures.P_||error instanceof errors.ad)return{sha,failure:error};throw error}}var without_secrets=__webpack_require__(40110);const TRY_AGAIN=/base branch was modified|already running/i,
HEAD_MOVED=/expected head sha|head branch was modified/i;class Performer{options;performed=[];constructor(options){this.options=options}hasTried({key}){return this.
performed.some(({effect})=>effect.key===key)}get made(){return this.performed.filter(({outcome})=>outcome!=="refused"&&outcome!=="head-moved").map(({effect})=>effect.
write)}async performAll(chains,snapshot){for(const chain of chains)for(const effect of chain){const{outcome}=await this.perform(effect,snapshot);if(outcome!=="d\
one"&&outcome!=="shadowed")break}}async perform(effect,snapshot){const result=await this.attempt(effect,snapshot),{outcome}=result;if(outcome!=="head-moved"){const{
key,summary,link,write}=effect;this.options.record?.({type:"effect",kind:write.kind,key,summary,link,...result,outcome})}return result}async attempt(proposed,snapshot){
const{secrets,log}=this.options,effect={...proposed,write:(0,without_secrets.c)(proposed.write,secrets)},outcome=await this.send(effect,snapshot).catch(outcomeOfFailure);
return["refused","unknown"].includes(outcome.outcome)&&log.warn(`Could not ${effect.summary}: ${outcome.detail}`),this.performed.push({...outcome,effect}),outcome}async send({
write,head,summary},snapshot){const{github,shadow,log,checkout}=this.options;return head!==snapshot.head.sha?{outcome:"head-moved",detail:snapshot.head.sha}:shadow?
(log.info(`Shadow mode: would ${summary}.
${verbatim(write)}`),{outcome:"shadowed",detail:verbatim(write)}):(log.info(`Going to ${summary}.${write.kind==="reply"?`
${visibleText(write)}`:""}`),despiteTimeouts(async()=>{if(write.kind==="push"){if(!checkout)throw new Error("A push takes a checkout.");return push({github,snapshot,
commit:write.commit,checkout:await checkout()})}return await sendWrite(github,snapshot,write),{outcome:"done",detail:""}}))}}const MAX_TRIES=3;async function despiteTimeouts(send){
for(let tries=0;tries<MAX_TRIES;tries++)try{return await send()}catch(error){if(!(error instanceof failures.P_&&CHECK_TIMED_OUT.test(error.message)))throw error}
throw new failures.P_(422,`GitHub's check for changed workflows timed out ${MAX_TRIES} times.`)}function outcomeOfFailure(error){if(error instanceof failures.P_)
return HEAD_MOVED.test(error.message)?{outcome:"head-moved",detail:""}:{outcome:TRY_AGAIN.test(error.message)?"unknown":"refused",detail:error.message,cause:error instanceof
failures.Pv?"quota":void 0};if(error instanceof errors.ad&&!(error instanceof failures.JH))return{outcome:"unknown",detail:error.message};throw error}async function writeToRepository({
github,secrets},{mode},write){return mode==="shadow"?{shadowed:!0}:{shadowed:!1,opened:await sendRepositoryWrite(github,(0,without_secrets.c)(write,secrets))}}})};
