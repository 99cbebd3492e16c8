"use strict";export const id=212,ids=[212],modules={34212:((T,b,e)=>{e.r(b),e.d(b,{runHandoff:()=>y});var s=e(54285),M=e(17528),R=e(8112),c=e(2503),v=e(25768),n=e(65039),A=e(
77827),f=e(4054);const w=n.j8.extend({id:c.YjP(),assignees:(0,f.a9)(c.Ikc({id:c.YjP()})),assignments:(0,f.a9)(c.Ikc({assignee:f.eN}))}).transform(({assignments:a,
...t})=>({...t,handedOff:a.some(({assignee:o})=>(0,v.hV)(o)||o.login==="Copilot")}));async function r(a,t){const o=(0,f.B9)("$label: String!, $after: String",`i\
ssues(states: OPEN, labels: [$label], first: 50, after: $after) {
      ${f.nW}
      nodes {
        id ${n.ov} assignees(first: 10) { nodes { id } }
        assignments: timelineItems(last: 50, itemTypes: [ASSIGNED_EVENT]) {
          nodes { ... on AssignedEvent { assignee { __typename ... on Bot { login } ... on User { login } } } }
        }
      }
    }`),i=c.Ikc({repository:c.Ikc({issues:(0,f.MY)(w)})}),u=async d=>(await a.graphql(o,{label:t,after:d},i,"issues: write")).repository.issues;return(await(0,A.
S4)(u)).nodes}async function P(a){const t=(0,f.B9)("","suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100) { nodes { login ... on Bot { id } } }"),o=c.
Ikc({suggestedActors:(0,f.a9)(c.Ikc({login:c.YjP(),id:c.YjP().optional()}))}),{suggestedActors:i}=await a.query(t,{},o);return i.find(({login:u})=>u===v.oJ)?.id??
null}var p=e(8280),D=e(90651),O=e(89271),m=e(87206),l=e(71670),g=e(69327);async function E(a){const{github:t}=a,o=(0,g.Q)(a,(await(0,D.Nu)(t)).settingsFile),i=o["\
handoff-label"];if(i===null)throw new m.yo("command: handoff needs handoff-label, the label of the issues to hand off.");const u=(await r(t,i)).filter(({handedOff:I})=>!I);
if(u.length===0)return[];const d=(await(0,p.n)(t)).bot?null:await P(t);if(d===null)throw new m.yo("command: handoff needs github-token to be a user's token, of \
someone who may use Copilot's cloud agent here.");const j=new p.Rj(t),L=async I=>{if(!t.pace.allowsMore())return{outcome:"waiting",reason:"It is left to the nex\
t run."};const S=I.labelings.filter(h=>h.label.name.toLowerCase()===i.toLowerCase());if(!await(0,n.kl)({...I,labelings:S},j))return{outcome:"waiting",reason:"No\
 writer has labelled it as it now stands."};const B=[];for(const h of(0,O.a)(I.body).dependsOn)(await(0,n.QJ)(t,h)).state!=="done"&&B.push(`#${h}`);if(B.length>
0)return{outcome:"waiting",reason:`It depends on ${(0,l.c3)(B)}.`};const C=[...I.assignees.map(({id:h})=>h),d];try{const h={kind:"assign",issue:I.id,assignees:C};
return(await(0,M.D)(a,o,h)).shadowed?{outcome:"shadowed",reason:"Live mode would assign it to Copilot."}:{outcome:"assigned",reason:"Assigned to Copilot."}}catch(h){
if(h instanceof R.P_)return{outcome:"refused",reason:h.message};throw h}},$=[];for(const I of u)$.push({issue:I.number,...await L(I)});return $}async function y({
host:a}){const t=await E(a),o=t.filter(({outcome:d})=>d==="assigned"),i=`Handed off ${(0,l.U9)(o.length,"issue")}.`;for(const{issue:d,reason:j}of t)a.log.info(`\
#${d}: ${j}`);const u=t.map(({issue:d,reason:j})=>`#${d}: ${(0,s.mG)(j)}`);return{status:"success",reason:i,outputs:{result:{issues:t}},summary:(0,s.qN)(i,(0,s.
e5)(u))}}}),65039:((T,b,e)=>{e.d(b,{E3:()=>P,QJ:()=>O,hn:()=>D,j8:()=>f,kl:()=>w,ov:()=>A});var s=e(2503),M=e(17739),R=e(89271),c=e(85177),v=e(8112),n=e(4054);const A=`\
number title body lastEditedAt author ${n.W1} editor ${n.W1}
  renames: timelineItems(last: 20, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor ${n.W1} } }
  }
  labelings: timelineItems(last: 20, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { createdAt label { name } actor ${n.W1} } }
  }`,f=s.Ikc({number:s.aig(),title:s.YjP(),body:s.YjP(),lastEditedAt:n.kB.nullable(),author:n.eN,editor:n.eN,renames:(0,n.a9)(s.Ikc({createdAt:n.kB,actor:n.eN})),
labelings:(0,n.a9)(s.Ikc({createdAt:n.kB,label:s.Ikc({name:s.YjP()}),actor:n.eN}))});async function w(m,l){const{editor:g,lastEditedAt:E,renames:y,labelings:a}=m,
t=E?[{actor:g,createdAt:E}]:[];let o=0;for(const i of[...y,...t])await r(i.actor,l)||(o=Math.max(o,i.createdAt));for(const i of a)if(i.createdAt>=o&&await r(i.actor,
l))return!0;return!1}async function r({bot:m,login:l},g){return!m&&await g.has(l)}async function P(m,l,g){const E=(0,n.B9)("$pr: Int!",`pullRequest(number: $pr)\
 { closingIssuesReferences(first: 10) { nodes { ${A} } } }`),y=s.Ikc({pullRequest:s.Ikc({closingIssuesReferences:(0,n.yJ)(f)})}),{pullRequest:a}=await m.query(E,
{pr:g},y),t=[];for(const o of a.closingIssuesReferences){const{number:i,title:u,body:d}=o;(await r(o.author,l)||await w(o,l))&&t.push({number:i,title:u,body:d})}
return t}const p=s.Ikc({number:s.aig(),body:s.YjP().nullish(),user:s.Ikc({login:s.YjP(),type:s.YjP()}).nullable()});async function D(m,l,{pr:g,finding:E,since:y}){
const a={state:"all",since:new Date(y).toISOString()},t=await m.list("GET /issues",a,s.YOg(p));for(const{number:o,body:i,user:u}of t){const d=(0,c.gY)(i??"");if(d?.
kind==="issue"&&d.pr===g&&d.finding===E&&u&&(u.type==="Bot"||await l.has(u.login)))return o}return null}async function O(m,l){const g=(0,n.B9)("$number: Int!",`\
issueOrPullRequest(number: $number) {
      ... on PullRequest { prState: state body }
      ... on Issue { issueState: state body }
    }`),E=s.Ikc({issueOrPullRequest:s.Ikc({prState:s.YjP().optional(),issueState:s.YjP().optional(),body:s.YjP()})}),y=await m.query(g,{number:l},E).catch((0,v.
l6)(404));if(!y)return{state:"missing",dependsOn:[]};const{prState:a,issueState:t,body:o}=y.issueOrPullRequest;return a==="CLOSED"?{state:"abandoned",dependsOn:[]}:
(a??t)!=="OPEN"?{state:"done",dependsOn:[]}:{state:"open",dependsOn:(0,R.a)((0,M.qJ)(o)).dependsOn}}}),8280:((T,b,e)=>{e.d(b,{DU:()=>f,Rj:()=>n,n:()=>A});var s=e(
2503),M=e(87206),R=e(8112),c=e(4054);const v=s.Ikc({permission:s.YjP()});class n{github;known=new Map([["ghost",!1]]);constructor(r){this.github=r}async has(r){
const P=this.known.get(r);if(P!==void 0)return P;const p=await this.github.find("GET /collaborators/{login}/permission",{login:r},v).catch(O=>{throw O instanceof
R.P_&&O.status===403?new M.yo(`GitHub does not tell this token whether ${r} has write access, so it is not known who may give commands. Use the token of an App,\
 or of a user who can push to the repository.`):O}),D=["admin","write"].includes(p?.permission??"");return this.known.set(r,D),D}}async function A(w){const r=s.
Ikc({viewer:c.eN});return(await w.graphql("query { viewer { __typename login databaseId } }",{},r)).viewer}async function f(w,r){return(await w.find("GET /pulls\
/{pull_number}/requested_reviewers",{pull_number:r},s.Ikc({teams:s.YOg(s.Ikc({slug:s.YjP()}))})))?.teams.map(({slug:p})=>p)??[]}})};
