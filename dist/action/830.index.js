"use strict";export const id=830,ids=[830],modules={6110:((d,s,a)=>{s.formatArgs=l,s.save=f,s.load=e,s.useColors=h,s.storage=m(),s.destroy=(()=>{let u=!1;return()=>{u||(u=!0,
console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."))}})(),s.colors=
["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC","#0066FF","#0099CC","#0099FF","#00CC00","#00CC33","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF",
"#3333CC","#3333FF","#3366CC","#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#33CCFF","#6600CC","#6600FF","#6633CC","#6633FF",
"#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9933FF","#99CC00","#99CC33","#CC0000","#CC0033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333",
"#CC3366","#CC3399","#CC33CC","#CC33FF","#CC6600","#CC6633","#CC9900","#CC9933","#CCCC00","#CCCC33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF",
"#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC","#FF33FF","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#FFCC33"];function h(){if(typeof window<"u"&&window.
process&&(window.process.type==="renderer"||window.process.__nwjs))return!0;if(typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(
/(edge|trident)\/(\d+)/))return!1;let u;return typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.documentElement.style.WebkitAppearance||
typeof window<"u"&&window.console&&(window.console.firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&(u=navigator.
userAgent.toLowerCase().match(/firefox\/(\d+)/))&&parseInt(u[1],10)>=31||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}
function l(u){if(u[0]=(this.useColors?"%c":"")+this.namespace+(this.useColors?" %c":" ")+u[0]+(this.useColors?"%c ":" ")+"+"+d.exports.humanize(this.diff),!this.
useColors)return;const p="color: "+this.color;u.splice(1,0,p,"color: inherit");let r=0,i=0;u[0].replace(/%[a-zA-Z%]/g,n=>{n!=="%%"&&(r++,n==="%c"&&(i=r))}),u.splice(
i,0,p)}s.log=console.debug||console.log||(()=>{});function f(u){try{u?s.storage.setItem("debug",u):s.storage.removeItem("debug")}catch{}}function e(){let u;try{
u=s.storage.getItem("debug")||s.storage.getItem("DEBUG")}catch{}return!u&&typeof process<"u"&&"env"in process&&(u=process.env.DEBUG),u}function m(){try{return localStorage}catch{}}
d.exports=a(40897)(s);const{formatters:y}=d.exports;y.j=function(u){try{return JSON.stringify(u)}catch(p){return"[UnexpectedJSONParseError]: "+p.message}}}),40897:((d,s,a)=>{
function h(l){e.debug=e,e.default=e,e.coerce=i,e.disable=p,e.enable=y,e.enabled=r,e.humanize=a(70744),e.destroy=n,Object.keys(l).forEach(t=>{e[t]=l[t]}),e.names=
[],e.skips=[],e.formatters={};function f(t){let o=0;for(let c=0;c<t.length;c++)o=(o<<5)-o+t.charCodeAt(c),o|=0;return e.colors[Math.abs(o)%e.colors.length]}e.selectColor=
f;function e(t){let o,c=null,C,O;function F(...g){if(!F.enabled)return;const b=F,w=Number(new Date),R=w-(o||w);b.diff=R,b.prev=o,b.curr=w,o=w,g[0]=e.coerce(g[0]),
typeof g[0]!="string"&&g.unshift("%O");let v=0;g[0]=g[0].replace(/%([a-zA-Z%])/g,(E,A)=>{if(E==="%%")return"%";v++;const I=e.formatters[A];if(typeof I=="functio\
n"){const M=g[v];E=I.call(b,M),g.splice(v,1),v--}return E}),e.formatArgs.call(b,g),(b.log||e.log).apply(b,g)}return F.namespace=t,F.useColors=e.useColors(),F.color=
e.selectColor(t),F.extend=m,F.destroy=e.destroy,Object.defineProperty(F,"enabled",{enumerable:!0,configurable:!1,get:()=>c!==null?c:(C!==e.namespaces&&(C=e.namespaces,
O=e.enabled(t)),O),set:g=>{c=g}}),typeof e.init=="function"&&e.init(F),F}function m(t,o){const c=e(this.namespace+(typeof o>"u"?":":o)+t);return c.log=this.log,
c}function y(t){e.save(t),e.namespaces=t,e.names=[],e.skips=[];const o=(typeof t=="string"?t:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);for(const c of o)
c[0]==="-"?e.skips.push(c.slice(1)):e.names.push(c)}function u(t,o){let c=0,C=0,O=-1,F=0;for(;c<t.length;)if(C<o.length&&(o[C]===t[c]||o[C]==="*"))o[C]==="*"?(O=
C,F=c,C++):(c++,C++);else if(O!==-1)C=O+1,F++,c=F;else return!1;for(;C<o.length&&o[C]==="*";)C++;return C===o.length}function p(){const t=[...e.names,...e.skips.
map(o=>"-"+o)].join(",");return e.enable(""),t}function r(t){for(const o of e.skips)if(u(t,o))return!1;for(const o of e.names)if(u(t,o))return!0;return!1}function i(t){
return t instanceof Error?t.stack||t.message:t}function n(){console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will b\
e removed in the next major version of `debug`.")}return e.enable(e.load()),e}d.exports=h}),2830:((d,s,a)=>{typeof process>"u"||process.type==="renderer"||process.
browser===!0||process.__nwjs?d.exports=a(6110):d.exports=a(95108)}),95108:((d,s,a)=>{const h=a(52018),l=a(39023);s.init=r,s.log=y,s.formatArgs=e,s.save=u,s.load=
p,s.useColors=f,s.destroy=l.deprecate(()=>{},"Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major \
version of `debug`."),s.colors=[6,2,3,4,5,1];try{const n=a(21450);n&&(n.stderr||n).level>=2&&(s.colors=[20,21,26,27,32,33,38,39,40,41,42,43,44,45,56,57,62,63,68,
69,74,75,76,77,78,79,80,81,92,93,98,99,112,113,128,129,134,135,148,149,160,161,162,163,164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,
201,202,203,204,205,206,207,208,209,214,215,220,221])}catch{}s.inspectOpts=Object.keys(process.env).filter(n=>/^debug_/i.test(n)).reduce((n,t)=>{const o=t.substring(
6).toLowerCase().replace(/_([a-z])/g,(C,O)=>O.toUpperCase());let c=process.env[t];return/^(yes|on|true|enabled)$/i.test(c)?c=!0:/^(no|off|false|disabled)$/i.test(
c)?c=!1:c==="null"?c=null:c=Number(c),n[o]=c,n},{});function f(){return"colors"in s.inspectOpts?!!s.inspectOpts.colors:h.isatty(process.stderr.fd)}function e(n){
const{namespace:t,useColors:o}=this;if(o){const c=this.color,C="\x1B[3"+(c<8?c:"8;5;"+c),O=`  ${C};1m${t} \x1B[0m`;n[0]=O+n[0].split(`
`).join(`
`+O),n.push(C+"m+"+d.exports.humanize(this.diff)+"\x1B[0m")}else n[0]=m()+t+" "+n[0]}function m(){return s.inspectOpts.hideDate?"":new Date().toISOString()+" "}
function y(...n){return process.stderr.write(l.formatWithOptions(s.inspectOpts,...n)+`
`)}function u(n){n?process.env.DEBUG=n:delete process.env.DEBUG}function p(){return process.env.DEBUG}function r(n){n.inspectOpts={};const t=Object.keys(s.inspectOpts);
for(let o=0;o<t.length;o++)n.inspectOpts[t[o]]=s.inspectOpts[t[o]]}d.exports=a(40897)(s);const{formatters:i}=d.exports;i.o=function(n){return this.inspectOpts.colors=
this.useColors,l.inspect(n,this.inspectOpts).split(`
`).map(t=>t.trim()).join(" ")},i.O=function(n){return this.inspectOpts.colors=this.useColors,l.inspect(n,this.inspectOpts)}}),83813:(d=>{d.exports=(s,a=process.
argv)=>{const h=s.startsWith("-")?"":s.length===1?"-":"--",l=a.indexOf(h+s),f=a.indexOf("--");return l!==-1&&(f===-1||l<f)}}),70744:(d=>{var s=1e3,a=s*60,h=a*60,
l=h*24,f=l*7,e=l*365.25;d.exports=function(r,i){i=i||{};var n=typeof r;if(n==="string"&&r.length>0)return m(r);if(n==="number"&&isFinite(r))return i.long?u(r):y(
r);throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(r))};function m(r){if(r=String(r),!(r.length>100)){var i=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.
exec(r);if(i){var n=parseFloat(i[1]),t=(i[2]||"ms").toLowerCase();switch(t){case"years":case"year":case"yrs":case"yr":case"y":return n*e;case"weeks":case"week":case"\
w":return n*f;case"days":case"day":case"d":return n*l;case"hours":case"hour":case"hrs":case"hr":case"h":return n*h;case"minutes":case"minute":case"mins":case"mi\
n":case"m":return n*a;case"seconds":case"second":case"secs":case"sec":case"s":return n*s;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return n;default:
return}}}}function y(r){var i=Math.abs(r);return i>=l?Math.round(r/l)+"d":i>=h?Math.round(r/h)+"h":i>=a?Math.round(r/a)+"m":i>=s?Math.round(r/s)+"s":r+"ms"}function u(r){
var i=Math.abs(r);return i>=l?p(r,i,l,"day"):i>=h?p(r,i,h,"hour"):i>=a?p(r,i,a,"minute"):i>=s?p(r,i,s,"second"):r+" ms"}function p(r,i,n,t){var o=i>=n*1.5;return Math.
round(r/n)+" "+t+(o?"s":"")}}),21450:((d,s,a)=>{const h=a(70857),l=a(52018),f=a(83813),{env:e}=process;let m;f("no-color")||f("no-colors")||f("color=false")||f(
"color=never")?m=0:(f("color")||f("colors")||f("color=true")||f("color=always"))&&(m=1),"FORCE_COLOR"in e&&(e.FORCE_COLOR==="true"?m=1:e.FORCE_COLOR==="false"?m=
0:m=e.FORCE_COLOR.length===0?1:Math.min(parseInt(e.FORCE_COLOR,10),3));function y(r){return r===0?!1:{level:r,hasBasic:!0,has256:r>=2,has16m:r>=3}}function u(r,i){
if(m===0)return 0;if(f("color=16m")||f("color=full")||f("color=truecolor"))return 3;if(f("color=256"))return 2;if(r&&!i&&m===void 0)return 0;const n=m||0;if(e.TERM===
"dumb")return n;if(process.platform==="win32"){const t=h.release().split(".");return Number(t[0])>=10&&Number(t[2])>=10586?Number(t[2])>=14931?3:2:1}if("CI"in e)
return["TRAVIS","CIRCLECI","APPVEYOR","GITLAB_CI","GITHUB_ACTIONS","BUILDKITE"].some(t=>t in e)||e.CI_NAME==="codeship"?1:n;if("TEAMCITY_VERSION"in e)return/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.
test(e.TEAMCITY_VERSION)?1:0;if(e.COLORTERM==="truecolor")return 3;if("TERM_PROGRAM"in e){const t=parseInt((e.TERM_PROGRAM_VERSION||"").split(".")[0],10);switch(e.
TERM_PROGRAM){case"iTerm.app":return t>=3?3:2;case"Apple_Terminal":return 2}}return/-256(color)?$/i.test(e.TERM)?2:/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.
test(e.TERM)||"COLORTERM"in e?1:n}function p(r){const i=u(r,r&&r.isTTY);return y(i)}d.exports={supportsColor:p,stdout:y(u(!0,l.isatty(1))),stderr:y(u(!0,l.isatty(
2)))}})};
