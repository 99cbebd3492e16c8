"use strict";export const id=620,ids=[620],modules={48315:((A,v,u)=>{u.d(v,{O:()=>p});var a=u(21674);class p{constructor(...m){this.v=[],this.kind=a.b.Array,this.primitive=!1;
for(const b of m)this.add(b)}coerceString(){return(0,a.m)(this.kind)}number(){return NaN}add(m){this.v.push(m)}get(m){return this.v[m]}values(){return this.v}}}),
5438:((A,v,u)=>{u.d(v,{b:()=>p});var a=u(21674);class p{constructor(m){this.value=m,this.kind=a.b.Boolean,this.primitive=!0}coerceString(){return this.value?"tr\
ue":"false"}number(){return this.value?1:0}}}),78596:((A,v,u)=>{u.d(v,{b:()=>p});var a=u(21674);class p{constructor(...b){this.keys=[],this.v=[],this.indexMap={},
this.kind=a.b.Dictionary,this.primitive=!1;for(const w of b)this.add(w.key,w.value)}coerceString(){return(0,a.m)(this.kind)}number(){return NaN}add(b,w){b.toLowerCase()in
this.indexMap||(this.keys.push(b),this.v.push(w),this.indexMap[b.toLowerCase()]=this.v.length-1)}get(b){const w=this.indexMap[b.toLowerCase()];if(w!==void 0)return this.
v[w]}values(){return this.v}pairs(){const b=[];for(const w of this.keys)b.push({key:w,value:this.v[this.indexMap[w.toLowerCase()]]});return b}}function d(m){return m.
kind===Kind.Dictionary}}),21674:((A,v,u)=>{u.d(v,{b:()=>a,m:()=>p});var a;(function(d){d[d.String=0]="String",d[d.Array=1]="Array",d[d.Dictionary=2]="Dictionary",
d[d.Boolean=3]="Boolean",d[d.Number=4]="Number",d[d.CaseSensitiveDictionary=5]="CaseSensitiveDictionary",d[d.Null=6]="Null"})(a||(a={}));function p(d){switch(d){case a.
Array:return"Array";case a.Boolean:return"Boolean";case a.Null:return"Null";case a.Number:return"Number";case a.Dictionary:return"Object";case a.String:return"S\
tring"}return"unknown"}}),45958:((A,v,u)=>{u.d(v,{O3:()=>a.O,Q9:()=>w.Q,Uv:()=>b.U,b8:()=>m.b,bo:()=>p.b,eD:()=>g.e,uQ:()=>c.u});var a=u(48315),p=u(5438),d=u(78596),
m=u(21674),b=u(7749),w=u(69881),R=u(9442),g=u(10379),c=u(53637)}),7749:((A,v,u)=>{u.d(v,{U:()=>p});var a=u(21674);class p{constructor(){this.kind=a.b.Null,this.
primitive=!0}coerceString(){return""}number(){return 0}}}),69881:((A,v,u)=>{u.d(v,{Q:()=>p});var a=u(21674);class p{constructor(m){this.value=m,this.kind=a.b.Number,
this.primitive=!0}coerceString(){return this.value===0?"0":(+this.value.toFixed(15)).toString()}number(){return this.value}}}),9442:((A,v,u)=>{u.d(v,{$:()=>R});
var a=u(48315),p=u(5438),d=u(78596),m=u(7749),b=u(69881),w=u(53637);function R(g,c){if(c instanceof m.U)return null;if(c instanceof p.b)return c.value;if(c instanceof
b.Q)return c.number();if(c instanceof w.u)return c.coerceString();if(c instanceof a.O)return c.values();if(c instanceof d.b){const E=c.pairs(),h={};for(const i of E)
h[i.key]=i.value;return h}return c}}),10379:((A,v,u)=>{u.d(v,{e:()=>R});var a=u(48315),p=u(5438),d=u(78596),m=u(7749),b=u(69881),w=u(53637);function R(g,c){return c===
null?new m.U:typeof c=="string"?new w.u(c):typeof c=="number"?new b.Q(c):typeof c=="boolean"?new p.b(c):Array.isArray(c)?new a.O(...c):typeof c=="object"?new d.
b(...Object.keys(c).map(E=>({key:E,value:c[E]}))):c}}),53637:((A,v,u)=>{u.d(v,{u:()=>p});var a=u(21674);class p{constructor(m){this.value=m,this.kind=a.b.String,
this.primitive=!0}coerceString(){return this.value}number(){return Number(this.value)}}}),70620:((A,v,u)=>{u.d(v,{oi:()=>te,JG:()=>F,iX:()=>ie,p:()=>i});class a{}
class p extends a{constructor(e,r){super(),this.literal=e,this.token=r}accept(e){return e.visitLiteral(this)}}class d extends a{constructor(e,r){super(),this.operator=
e,this.expr=r}accept(e){return e.visitUnary(this)}}class m extends a{constructor(e,r){super(),this.functionName=e,this.args=r}accept(e){return e.visitFunctionCall(
this)}}class b extends a{constructor(e,r,n){super(),this.left=e,this.operator=r,this.right=n}accept(e){return e.visitBinary(this)}}class w extends a{constructor(e,r){
super(),this.operator=e,this.args=r}accept(e){return e.visitLogical(this)}}class R extends a{constructor(e){super(),this.group=e}accept(e){return e.visitGrouping(
this)}}class g extends a{constructor(e){super(),this.name=e}accept(e){return e.visitContextAccess(this)}}class c extends a{constructor(e,r){super(),this.expr=e,
this.index=r}accept(e){return e.visitIndexAccess(this)}}class E extends a{accept(){throw new Error("Method not implemented.")}}var h=u(78596),i=u(45958);class l extends i.
O3{}var s;(function(t){t[t.UNKNOWN=0]="UNKNOWN",t[t.LEFT_PAREN=1]="LEFT_PAREN",t[t.RIGHT_PAREN=2]="RIGHT_PAREN",t[t.LEFT_BRACKET=3]="LEFT_BRACKET",t[t.RIGHT_BRACKET=
4]="RIGHT_BRACKET",t[t.COMMA=5]="COMMA",t[t.DOT=6]="DOT",t[t.BANG=7]="BANG",t[t.BANG_EQUAL=8]="BANG_EQUAL",t[t.EQUAL_EQUAL=9]="EQUAL_EQUAL",t[t.GREATER=10]="GRE\
ATER",t[t.GREATER_EQUAL=11]="GREATER_EQUAL",t[t.LESS=12]="LESS",t[t.LESS_EQUAL=13]="LESS_EQUAL",t[t.AND=14]="AND",t[t.OR=15]="OR",t[t.STAR=16]="STAR",t[t.NUMBER=
17]="NUMBER",t[t.STRING=18]="STRING",t[t.IDENTIFIER=19]="IDENTIFIER",t[t.TRUE=20]="TRUE",t[t.FALSE=21]="FALSE",t[t.NULL=22]="NULL",t[t.EOF=23]="EOF"})(s||(s={}));
function T(t){switch(t.type){case s.EOF:return"EOF";case s.NUMBER:return t.lexeme;case s.STRING:return t.value.toString();default:return t.lexeme}}class F{constructor(e){
this.input=e,this.start=0,this.offset=0,this.line=0,this.lastLineOffset=0,this.tokens=[]}lex(){if(this.input.length>I)throw new Error("ErrorExceededMaxLength");
for(;!this.atEnd();){this.start=this.offset;const e=this.next();switch(e){case"(":this.addToken(s.LEFT_PAREN);break;case")":this.addToken(s.RIGHT_PAREN);break;case"\
[":this.addToken(s.LEFT_BRACKET);break;case"]":this.addToken(s.RIGHT_BRACKET);break;case",":this.addToken(s.COMMA);break;case".":this.previous()!=s.IDENTIFIER&&
this.previous()!=s.RIGHT_BRACKET&&this.previous()!=s.RIGHT_PAREN&&this.previous()!=s.STAR?this.consumeNumber():this.addToken(s.DOT);break;case"-":case"+":this.consumeNumber();
break;case"!":this.addToken(this.match("=")?s.BANG_EQUAL:s.BANG);break;case"=":if(!this.match("=")){this.consumeIdentifier();break}this.addToken(s.EQUAL_EQUAL);
break;case"<":this.addToken(this.match("=")?s.LESS_EQUAL:s.LESS);break;case">":this.addToken(this.match("=")?s.GREATER_EQUAL:s.GREATER);break;case"&":if(!this.match(
"&")){this.consumeIdentifier();break}this.addToken(s.AND);break;case"|":if(!this.match("|")){this.consumeIdentifier();break}this.addToken(s.OR);break;case"*":this.
addToken(s.STAR);break;case" ":case"\r":case"	":break;case`
`:++this.line,this.lastLineOffset=this.offset;break;case"'":this.consumeString();break;default:!0===j(e)?this.consumeNumber():this.consumeIdentifier()}}return this.
tokens.push({type:s.EOF,lexeme:"",range:this.range()}),{tokens:this.tokens}}pos(){return{line:this.line,column:this.start-this.lastLineOffset}}endPos(){return{line:this.
line,column:this.offset-this.lastLineOffset}}range(){return{start:this.pos(),end:this.endPos()}}atEnd(){return this.offset>=this.input.length}peek(){return this.
atEnd()?"\0":this.input[this.offset]}peekNext(){return this.offset+1>=this.input.length?"\0":this.input[this.offset+1]}previous(){const e=this.tokens.length;return e==
0?s.EOF:this.tokens[e-1].type}next(){return this.input[this.offset++]}match(e){return this.atEnd()||this.input[this.offset]!==e?!1:(this.offset++,!0)}addToken(e,r){
this.tokens.push({type:e,lexeme:this.input.substring(this.start,this.offset),range:this.range(),value:r})}consumeNumber(){for(;!this.atEnd()&&(!M(this.peek())||
this.peek()==".");)this.next();const e=this.input.substring(this.start,this.offset),r=new i.uQ(e).number();if(isNaN(r))throw new Error(`Unexpected symbol: '${e}\
'. Located at position ${this.start+1} within expression: ${this.input}`);this.addToken(s.NUMBER,r)}consumeString(){for(;(this.peek()!=="'"||this.peekNext()==="\
'")&&!this.atEnd();)this.peek()===`
`&&this.line++,this.peek()==="'"&&this.peekNext()==="'"&&this.next(),this.next();if(this.atEnd())throw new Error(`Unexpected symbol: '${this.input.substring(this.
start)}'. Located at position ${this.start+1} within expression: ${this.input}`);this.next();let e=this.input.substring(this.start+1,this.offset-1);e=e.replace(
"''","'"),this.addToken(s.STRING,e)}consumeIdentifier(){for(;!this.atEnd()&&!M(this.peek());)this.next();let e=s.IDENTIFIER,r;const n=this.input.substring(this.
start,this.offset);if(this.previous()!=s.DOT)switch(n){case"true":e=s.TRUE;break;case"false":e=s.FALSE;break;case"null":e=s.NULL;break;case"NaN":e=s.NUMBER,r=NaN;
break;case"Infinity":e=s.NUMBER,r=1/0;break}if(!G(n))throw new Error(`Unexpected symbol: '${n}'. Located at position ${this.start+1} within expression: ${this.input}`);
this.addToken(e,r)}}function j(t){return t>="0"&&t<="9"}function M(t){switch(t){case"(":case"[":case")":case"]":case",":case".":case"!":case">":case"<":case"=":case"\
&":case"|":return!0}return/\s/.test(t)}function G(t){if(t=="")return!1;const e=t[0];if(e>="a"&&e<="z"||e>="A"&&e<="Z"||e=="_"){for(const r of t.substring(1).split(
""))if(!(r>="a"&&r<="z"||r>="A"&&r<="Z"||r>="0"&&r<="9"||r=="_"||r=="-"))return!1;return!0}return!1}const k=50,I=21e3;var _;(function(t){t[t.ErrorUnexpectedSymbol=
0]="ErrorUnexpectedSymbol",t[t.ErrorUnrecognizedNamedValue=1]="ErrorUnrecognizedNamedValue",t[t.ErrorUnexpectedEndOfExpression=2]="ErrorUnexpectedEndOfExpressio\
n",t[t.ErrorExceededMaxDepth=3]="ErrorExceededMaxDepth",t[t.ErrorExceededMaxLength=4]="ErrorExceededMaxLength",t[t.ErrorTooFewParameters=5]="ErrorTooFewParamete\
rs",t[t.ErrorTooManyParameters=6]="ErrorTooManyParameters",t[t.ErrorEvenParameters=7]="ErrorEvenParameters",t[t.ErrorUnrecognizedContext=8]="ErrorUnrecognizedCo\
ntext",t[t.ErrorUnrecognizedFunction=9]="ErrorUnrecognizedFunction"})(_||(_={}));class L extends Error{constructor(e,r){super(`${Q(e)}: '${T(r)}'`),this.typ=e,this.
tok=r,this.pos=this.tok.range.start}}function Q(t){switch(t){case _.ErrorUnexpectedEndOfExpression:return"Unexpected end of expression";case _.ErrorUnexpectedSymbol:
return"Unexpected symbol";case _.ErrorUnrecognizedNamedValue:return"Unrecognized named-value";case _.ErrorExceededMaxDepth:return`Exceeded max expression depth ${k}`;case _.
ErrorExceededMaxLength:return`Exceeded max expression length ${I}`;case _.ErrorTooFewParameters:return"Too few parameters supplied";case _.ErrorTooManyParameters:
return"Too many parameters supplied";case _.ErrorEvenParameters:return"Even number of parameters supplied, requires an odd number of parameters";case _.ErrorUnrecognizedContext:
return"Unrecognized named-value";case _.ErrorUnrecognizedFunction:return"Unrecognized function";default:return"Unknown error"}}class K extends Error{}const W={name:"\
case",description:"`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate th\
at evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",minArgs:3,maxArgs:Number.MAX_SAFE_INTEGER,call:(...t)=>{for(let e=0;e<
t.length-1;e+=2){const r=t[e];if(r.kind!==i.b8.Boolean)throw new Error("case predicate must evaluate to a boolean value");if(r.value)return t[e+1]}return t[t.length-
1]}};var x=u(96856);const $={name:"contains",description:"`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this \
function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`\
. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...t)=>{const e=t[0],r=t[1];if(e.primitive){const n=e.coerceString();
if(r.primitive){const o=r.coerceString();return new i.bo(n.toLowerCase().includes(o.toLowerCase()))}}else if(e.kind===i.b8.Array){const n=e;if(n.values().length===
0)return new i.bo(!1);for(const o of n.values())if((0,x.aI)(r,o))return new i.bo(!0)}return new i.bo(!1)}},H={name:"endsWith",description:"`endsWith( searchStri\
ng, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,
call:(...t)=>{const e=t[0];if(!e.primitive)return new i.bo(!1);const r=t[1];if(!r.primitive)return new i.bo(!1);const n=(0,x.LM)(e.coerceString()),o=(0,x.LM)(r.
coerceString());return new i.bo(n.endsWith(o))}},z={name:"format",description:"`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces val\
ues in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specif\
y at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double brac\
es.",minArgs:1,maxArgs:255,call:(...t)=>{const e=t[0].coerceString(),r=[];let n=0;for(;n<e.length;){const o=e.indexOf("{",n),f=e.indexOf("}",n);if(o>=0&&(f<0||f>
o)){if(S(e,o+1)==="{"){r.push(e.substr(n,o-n+1)),n=o+2;continue}if(f>o+1){const N=V(e,o+1);if(N.success){if(1+N.result>t.length-1)throw new Error(`The following\
 format string references more arguments than were supplied: ${e}`);o>n&&r.push(e.substr(n,o-n)),r.push(`${t[1+N.result].coerceString()}`),n=f+1;continue}}throw new Error(
`The following format string is invalid: ${e}`)}else if(f>=0)if(S(e,f+1)==="}")r.push(e.substr(n,f-n+1)),n=f+2;else throw new Error(`The following format string\
 is invalid: ${e}`);else{r.push(e.substr(n));break}}return new i.uQ(r.join(""))}};function S(t,e){return t.length>e?t[e]:"\0"}function V(t,e){let r=0;for(;;){const f=S(
t,e+r);if(f>="0"&&f<="9")r++;else break}if(r<1)return{success:!1};const n=e+r-1,o=parseInt(t.substr(e,r));return{success:!isNaN(o),result:o,endIndex:n}}var J=u(
10379);const X={name:"fromJson",description:"`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON\
 object as an evaluated expression or to convert environment variables from a string.",minArgs:1,maxArgs:1,call:(...t)=>{const r=t[0].coerceString();if(r.trim()===
"")throw new Error("empty input");try{return JSON.parse(r,J.e)}catch(n){throw new K("Error parsing JSON when evaluating fromJson",{cause:n})}}},Y={name:"join",description:"\
`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `opt\
ionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",minArgs:1,maxArgs:2,call:(...t)=>{
if(t[0].primitive)return new i.uQ(t[0].coerceString());if(t[0].kind===i.b8.Array){let e=",";return t.length>1&&t[1].primitive&&(e=t[1].coerceString()),new i.uQ(
t[0].values().map(r=>r.coerceString()).join(e))}return new i.uQ("")}},Z={name:"startsWith",description:"`startsWith( searchString, searchValue )`\n\nReturns `true\
` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...t)=>{const e=t[0];
if(!e.primitive)return new i.bo(!1);const r=t[1];if(!r.primitive)return new i.bo(!1);const n=(0,x.LM)(e.coerceString()),o=(0,x.LM)(r.coerceString());return new i.
bo(n.startsWith(o))}};var q=u(9442);const P={case:W,contains:$,endswith:H,format:z,fromjson:X,join:Y,startswith:Z,tojson:{name:"toJson",description:"`toJSON(val\
ue)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",minArgs:1,maxArgs:1,call:(...t)=>new i.
uQ(JSON.stringify(t[0],q.$,"  "))}};function ee(t,e,r){const n=e.lexeme.toLowerCase();let o;if(o=P[n],!o&&(o=t.extensionFunctions.get(n),!o)){if(!t.allowUnknownKeywords)
throw new L(_.ErrorUnrecognizedFunction,e);return}if(r<o.minArgs)throw new L(_.ErrorTooFewParameters,e);if(r>o.maxArgs)throw new L(_.ErrorTooManyParameters,e);if(n===
"case"&&r%2===0)throw new L(_.ErrorEvenParameters,e)}class C{constructor(e,r){if(this.star=e,!!r&&!e){r.primitive&&(this.str=r.coerceString());let n=r.number();
!isNaN(n)&&isFinite(n)&&n>=0&&(n=Math.floor(n),this.int=n)}}}class te{constructor(e,r,n){this.n=e,this.context=r,this.functions=n}evaluate(){return this.eval(this.
n)}eval(e){return e.accept(this)}visitLiteral(e){return e.literal}visitUnary(e){const r=this.eval(e.expr);if(e.operator.type===s.BANG)return new i.bo((0,x.me)(r));
throw new Error(`unknown unary operator: ${e.operator.lexeme}`)}visitBinary(e){const r=this.eval(e.left),n=this.eval(e.right);switch(e.operator.type){case s.EQUAL_EQUAL:
return new i.bo((0,x.aI)(r,n));case s.BANG_EQUAL:return new i.bo(!(0,x.aI)(r,n));case s.GREATER:return new i.bo((0,x.MM)(r,n));case s.GREATER_EQUAL:return new i.
bo((0,x.aI)(r,n)||(0,x.MM)(r,n));case s.LESS:return new i.bo((0,x.Xe)(r,n));case s.LESS_EQUAL:return new i.bo((0,x.aI)(r,n)||(0,x.Xe)(r,n))}throw new Error(`unk\
nown binary operator: ${e.operator.lexeme}`)}visitLogical(e){let r;for(const n of e.args)if(r=this.eval(n),e.operator.type===s.AND&&(0,x.me)(r)||e.operator.type===
s.OR&&(0,x.vN)(r))break;return r}visitGrouping(e){return this.eval(e.group)}visitContextAccess(e){return this.context.get(e.name.lexeme)}visitIndexAccess(e){let r;
if(e.index instanceof E)r=new C(!0,void 0);else{let f;try{f=this.eval(e.index)}catch(N){throw new Error(`could not evaluate index for index access: ${N.message}`,
{cause:N})}r=new C(!1,f)}const n=this.eval(e.expr);let o;switch(n.kind){case i.b8.Array:{const f=n;f instanceof l?o=re(f,r):o=se(f,r);break}case i.b8.Dictionary:{
o=ne(n,r);break}default:r.star?o=new l:o=new i.Uv}return o}visitFunctionCall(e){const r=e.args.map(f=>this.eval(f)),n=e.functionName.lexeme.toLowerCase();return(this.
functions?.get(n)||P[n]).call(...r)}}function re(t,e){const r=new l;for(const n of t.values())switch(n.kind){case i.b8.Dictionary:{const o=n;if(e.star)for(const f of o.
values())r.add(f);else if(e.str!==void 0){const f=o.get(e.str);f!==void 0&&r.add(f)}break}case i.b8.Array:{const o=n;if(e.star)for(const f of o.values())r.add(f);else
e.int!==void 0&&e.int<o.values().length&&r.add(o.get(e.int));break}}return r}function se(t,e){if(e.star){const r=new l;for(const n of t.values())r.add(n);return r}
return e.int!==void 0&&e.int<t.values().length?t.get(e.int):new i.Uv}function ne(t,e){if(e.star)return new l(...t.values());if(e.str!==void 0){const r=t.get(e.str);
if(r!==void 0)return r}return new i.Uv}class ie{constructor(e,r,n){this.tokens=e,this.offset=0,this.depth=0,this.extContexts=new Map,this.extFuncs=new Map;for(const o of r)
this.extContexts.set(o.toLowerCase(),!0);for(const{name:o,func:f}of n.map(N=>({name:N.name,func:N})))this.extFuncs.set(o.toLowerCase(),f);this.context={allowUnknownKeywords:!1,
extensionContexts:this.extContexts,extensionFunctions:this.extFuncs}}parse(){let e;if(this.atEnd())return e;if(e=this.expression(),!this.atEnd())throw this.buildError(
_.ErrorUnexpectedSymbol,this.peek());return e}expression(){this.incrDepth();try{return this.logicalOr()}finally{this.decrDepth()}}logicalOr(){let e=this.logicalAnd();
if(this.check(s.OR)){this.incrDepth();try{const r=new w(this.peek(),[e]);for(e=r;this.match(s.OR);){const n=this.logicalAnd();r.args.push(n)}}finally{this.decrDepth()}}
return e}logicalAnd(){let e=this.equality();if(this.check(s.AND)){this.incrDepth();try{const r=new w(this.peek(),[e]);for(e=r;this.match(s.AND);){const n=this.equality();
r.args.push(n)}}finally{this.decrDepth()}}return e}equality(){let e=this.comparison();for(;this.match(s.BANG_EQUAL,s.EQUAL_EQUAL);){const r=this.previous(),n=this.
comparison();e=new b(e,r,n)}return e}comparison(){let e=this.unary();for(;this.match(s.GREATER,s.GREATER_EQUAL,s.LESS,s.LESS_EQUAL);){const r=this.previous(),n=this.
unary();e=new b(e,r,n)}return e}unary(){if(this.match(s.BANG)){this.incrDepth();const e=this.previous(),r=this.unary();try{return new d(e,r)}finally{this.decrDepth()}}
return this.index()}index(){let e=this.call(),r=0;if(e instanceof R||e instanceof m||e instanceof g){let n=!0;for(;n;)switch(!0){case this.match(s.LEFT_BRACKET):{
let o;this.match(s.STAR)?o=new E:o=this.expression(),this.consume(s.RIGHT_BRACKET,_.ErrorUnexpectedSymbol),this.incrDepth(),r++,e=new c(e,o);break}case this.match(
s.DOT):if(this.incrDepth(),r++,this.match(s.IDENTIFIER)){const o=this.previous();e=new c(e,new p(new i.uQ(o.lexeme),o))}else if(this.match(s.STAR))e=new c(e,new E);else
throw this.buildError(_.ErrorUnexpectedSymbol,this.peek());break;default:n=!1}}for(let n=0;n<r;n++)this.decrDepth();return e}call(){if(!this.check(s.IDENTIFIER))
return this.primary();const e=this.next();if(!this.match(s.LEFT_PAREN)){if(!this.extContexts.has(e.lexeme.toLowerCase()))throw this.buildError(_.ErrorUnrecognizedContext,
e);return new g(e)}const r=[];for(;!this.match(s.RIGHT_PAREN);){const n=this.expression();r.push(n),this.check(s.RIGHT_PAREN)||this.consume(s.COMMA,_.ErrorUnexpectedSymbol)}
return ee(this.context,e,r.length),new m(e,r)}primary(){switch(!0){case this.match(s.FALSE):return new p(new i.bo(!1),this.previous());case this.match(s.TRUE):return new p(
new i.bo(!0),this.previous());case this.match(s.NULL):return new p(new i.Uv,this.previous());case this.match(s.NUMBER):return new p(new i.Q9(this.previous().value),
this.previous());case this.match(s.STRING):return new p(new i.uQ(this.previous().value),this.previous());case this.match(s.LEFT_PAREN):{const e=this.expression();
if(this.atEnd())throw this.buildError(_.ErrorUnexpectedEndOfExpression,this.previous());return this.consume(s.RIGHT_PAREN,_.ErrorUnexpectedSymbol),new R(e)}case this.
atEnd():throw this.buildError(_.ErrorUnexpectedEndOfExpression,this.previous())}throw this.buildError(_.ErrorUnexpectedSymbol,this.peek())}match(...e){for(const r of e)
if(this.check(r))return this.next(),!0;return!1}check(e){return this.atEnd()?!1:this.peek().type==e}atEnd(){return this.peek().type==s.EOF}next(){return this.atEnd()||
this.offset++,this.previous()}peek(){return this.tokens[this.offset]}previous(){return this.tokens[this.offset-1]}consume(e,r){if(this.check(e)){this.next();return}
throw this.buildError(r,this.peek())}incrDepth(){if(this.depth++,this.depth>k)throw this.buildError(_.ErrorExceededMaxDepth,this.peek())}decrDepth(){this.depth--}buildError(e,r){
return new L(e,r)}}function de(t,e,r,n,o){const N=new Lexer(t).lex(),U=ce(N.tokens);let D=U.length-2;if(D>=0)switch(U[D].type){case TokenType.IDENTIFIER:D--;break;case TokenType.
STRING:return[]}if(D<0){const O=y(e);return O.push(...ae(r,o)),O}const B=U.slice(0,D);B.push(U[U.length-1]);const he=new Parser(B,e.pairs().map(O=>O.key),r).parse(),
le=new Evaluator(he,e,n).evaluate();return y(le)}function ae(t,e){const r=[],n=e??new FeatureFlags;for(const o of[...Object.values(wellKnownFunctions),...t])o.name===
"case"&&!n.isEnabled("allowCaseFunction")||r.push({label:o.name,description:o.description,function:!0});return r.sort((o,f)=>o.label.localeCompare(f.label)),r}function y(t){
return isDictionary(t)?t.pairs().map(e=>oe(e)).sort((e,r)=>e.label.localeCompare(r.label)):[]}function oe(t){const e=t.key.toString(),r=e.indexOf("("),n=r>=0&&e.
indexOf(")")>=0;return{label:n?e.substring(0,r):e,description:t.description,function:n}}function ce(t){let e=t.length,r=0;for(;e>0;){switch(t[e-1].type){case TokenType.
LEFT_PAREN:if(r==0)break;r--,e--;continue;case TokenType.RIGHT_PAREN:r++,e--;continue;case TokenType.IDENTIFIER:case TokenType.DOT:case TokenType.EOF:case TokenType.
LEFT_BRACKET:case TokenType.RIGHT_BRACKET:case TokenType.STRING:e--;continue}break}return t.slice(e)}var Ee=u(21674);function pe(t){return t.kind===Kind.Dictionary&&
t instanceof ue}class ue extends h.b{constructor(...e){super(),this.descriptions=new Map,this.complete=!0;for(const r of e)this.add(r.key,r.value,r.description)}add(e,r,n){
this.get(e)===void 0&&(super.add(e,r),n&&this.descriptions.set(e,n))}pairs(){return super.pairs().map(r=>({...r,description:this.descriptions.get(r.key)}))}getDescription(e){
return this.descriptions.get(e)}}}),96856:((A,v,u)=>{u.d(v,{LM:()=>g,MM:()=>w,Xe:()=>R,aI:()=>b,me:()=>p,vN:()=>d});var a=u(45958);function p(c){switch(c.kind){case a.
b8.Null:return!0;case a.b8.Boolean:return!c.value;case a.b8.Number:{const E=c.value;return E===0||isNaN(E)}case a.b8.String:return c.value.length===0}return!1}function d(c){
return!p(c)}function m(c,E){let h=c,i=E;if(c.kind===E.kind)return[h,i];switch(c.kind){case a.b8.Number:if(E.kind===a.b8.String)return i=new a.Q9(E.number()),[h,
i];break;case a.b8.String:if(E.kind===a.b8.Number)return h=new a.Q9(c.number()),[h,i];break;case a.b8.Null:case a.b8.Boolean:return h=new a.Q9(c.number()),m(h,i)}
switch(E.kind){case a.b8.Null:case a.b8.Boolean:return i=new a.Q9(E.number()),m(h,i)}return[h,i]}function b(c,E){const[h,i]=m(c,E);if(h.kind!=i.kind)return!1;switch(h.
kind){case a.b8.Null:return!0;case a.b8.Number:{const l=h.value,s=i.value;return isNaN(l)||isNaN(s)?!1:l==s}case a.b8.String:{const l=h.value,s=i.value;return g(
l)===g(s)}case a.b8.Boolean:{const l=h.value,s=i.value;return l==s}case a.b8.Dictionary:case a.b8.Array:return h===i}return!1}function w(c,E){const[h,i]=m(c,E);
if(h.kind!=i.kind)return!1;switch(h.kind){case a.b8.Number:{const l=h.value,s=i.value;return isNaN(l)||isNaN(s)?!1:l>s}case a.b8.String:{let l=h.value,s=i.value;
return l=g(l),s=g(s),l>s}case a.b8.Boolean:{const l=h.value,s=i.value;return l&&!s}}return!1}function R(c,E){const[h,i]=m(c,E);if(h.kind!=i.kind)return!1;switch(h.
kind){case a.b8.Number:{const l=h.value,s=i.value;return isNaN(l)||isNaN(s)?!1:l<s}case a.b8.String:{let l=h.value,s=i.value;return l=g(l),s=g(s),l<s}case a.b8.
Boolean:{const l=h.value,s=i.value;return!l&&s}}return!1}function g(c){const E=[];let h=0;const i=c.length;let l=c.indexOf("\u0131");for(;h<i;)if(h<l)E.push(c.substring(
h,l).toUpperCase()),h=l;else if(h==l)E.push(c.substring(h,h+1)),h+=1,l=c.indexOf("\u0131",h);else{E.push(c.substring(h).toUpperCase());break}return E.join("")}})};
